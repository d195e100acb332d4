import contextlib

import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.web.network import Network
from tests.web.pages import DESKTOP, Tab
from tests.web.serving import STEADY_COMMAND, Person, Served


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running. Its guest `steady` plays any game."""
    folder = tmp_path_factory.mktemp("server")
    (folder / "steady.py").write_text(
        "def choose(state, seat, seconds):\n    return state.legal_moves(seat)[0]\n"
    )
    served = Served(folder, "--bots", str(folder / "steady.py"), command=STEADY_COMMAND)
    with contextlib.closing(served):
        yield served


@pytest.fixture(autouse=True)
def everyone_leaves():
    with Person.everyone:
        yield


@pytest.fixture
def network(server):
    """The way to the server, for a test that slows or breaks it."""
    with contextlib.closing(Network(server.port)) as proxy:
        yield proxy


@pytest.fixture
def new_tab(browser):  # noqa: F811
    """Opens a browser for one more person. An error in any of its scripts fails the test."""
    errors = []
    with contextlib.ExitStack() as contexts:

        def open_tab(device=DESKTOP, **settings):
            context = contexts.enter_context(browser.new_context(**device, **settings))
            return Tab(context, errors, device)

        yield open_tab
    assert errors == []
