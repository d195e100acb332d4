"""Work that takes a while is done in a thread, behind a page that says so."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from quadcade.ui.navigator import Navigator
from quadcade.ui.screens import Page, Row

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.03


class Waiting(Page, Generic[T]):
    """Shown while `work` runs. Its result goes to `then`, unless the page is closed first."""

    def __init__(
        self, shell: Navigator, text: str, work: Callable[[], T], then: Callable[[T], None]
    ) -> None:
        super().__init__("One moment", lambda: [Row("Cancel", shell.pop)], text=text)
        self._shell = shell
        self._then = then
        thread = ThreadPoolExecutor(1)
        self._result = thread.submit(work)
        thread.shutdown(wait=False)

    @property
    def is_waiting(self) -> bool:
        return True

    def open(self) -> None:
        """If the work is quick, the page is never seen."""
        self._shell.push(self)
        wait([self._result], _UNNOTICED_SECONDS)
        self.go_on_if_done()

    def go_on_if_done(self) -> None:
        if self._result.done():
            self._shell.remove(self)
            self._then(self._result.result())
