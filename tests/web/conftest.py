import contextlib

import pytest

from tests.nim import install_nim
from tests.web.network import Network
from tests.web.pages import DESKTOP, Tab
from tests.web.serving import STEADY_COMMAND, Person, Served


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running. It has Nim, and the guest `steady`."""
    folder = tmp_path_factory.mktemp("server")
    (folder / "steady.py").write_text(
        "def choose(state, seat, seconds):\n    return state.legal_moves(seat)[0]\n"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(install_nim(folder / "site")))
        served = Served(folder, "--bots", str(folder / "steady.py"), command=STEADY_COMMAND)
    with contextlib.closing(served):
        yield served


@pytest.fixture(autouse=True)
def everyone_leaves():
    with Person.everyone:
        yield


@pytest.fixture(scope="session")
def proxy(server):
    """It keeps its port, so that browsers keep their caches."""
    with contextlib.closing(Network(server.port)) as network:
        yield network


@pytest.fixture
def network(proxy):
    """The way to the server, for a test that slows or breaks it."""
    yield proxy
    proxy.let_greetings_go()
    proxy.cut()
    proxy.mend()
    proxy.lag = 0


@pytest.fixture
def new_tab(browser):
    """Opens a browser for one more person."""
    with contextlib.ExitStack() as tabs:

        def open_tab(device=DESKTOP):
            page = tabs.enter_context(browser.page(**device, ignore_https_errors=True))
            return tabs.enter_context(contextlib.closing(Tab(page, device)))

        yield open_tab
