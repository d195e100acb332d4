"""Settings for every test: no display, a private data folder, and luck that repeats."""

import contextlib
import importlib.machinery as machinery
import os
import random
import shutil
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # every core already runs tests

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


class SourceOnly:
    """Imports Quadcade's `.py` files even where a compiled file lies beside them."""

    def find_spec(self, name, path, target=None):
        if not name.startswith("quadcade."):
            return None
        return machinery.FileFinder(path[0], (machinery.SourceFileLoader, [".py"])).find_spec(name)


def pytest_addoption(parser):
    parser.addoption("--uncompiled", action="store_true", help="run the kernels as plain Python")
    parser.addoption(
        "--require-tools", action="store_true", help="fail if a tool such as Chromium is missing"
    )


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would every program that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if config.getoption("--uncompiled"):
        sys.meta_path.insert(0, SourceOnly())
        import quadcade

        assert not quadcade.COMPILED


def pytest_runtest_setup(item):
    import quadcade

    if item.get_closest_marker("compiled") and not quadcade.COMPILED:
        pytest.skip("too slow without compiled kernels")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The data folder, which does not exist until something is stored."""
    folder = tmp_path_factory.mktemp("home") / "quadcade"
    monkeypatch.setenv("QUADCADE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def steady_luck(monkeypatch):
    """Games that draw their own seeds, as from the menu, get the same ones in every run."""
    source = SimpleNamespace(urandom=random.Random(1).randbytes)
    monkeypatch.setattr("quadcade.core.seeds.os", source)


@pytest.fixture(scope="session")
def shared_data():
    """Test data under other licences, which is not part of the project."""
    if not SHARED_DATA.is_dir():
        pytest.skip("the outside test data is not here")
    return SHARED_DATA


def need(config, tool, is_there):
    """Skips a test whose tool is missing. In CI, where that would hide a fault, it fails."""
    if not is_there:
        stop = pytest.fail if config.getoption("--require-tools") else pytest.skip
        stop(f"{tool} is missing, or does not work here")


@pytest.fixture(scope="session")
def bubblewrap(pytestconfig):
    """For a test that needs the sandbox."""
    from quadcade.sandbox import walls

    need(pytestconfig, "bubblewrap", walls.is_available())


@pytest.fixture(params=["sandboxed", "forked", "spawned"])
def way(request, monkeypatch):
    """Each way in which other people's code is started on some system."""
    from quadcade.sandbox import launch, walls

    if request.param == "sandboxed":
        request.getfixturevalue("bubblewrap")
    else:
        monkeypatch.setattr(walls, "is_available", lambda: False)
    monkeypatch.setattr(launch, "CAN_FORK", request.param != "spawned")
    return request.param


@pytest.fixture(scope="session")
def chromium(pytestconfig):
    """The browser's path, for a test that needs it."""
    path = shutil.which("chromium")
    need(pytestconfig, "Chromium", path)
    return path


@pytest.fixture(scope="session")
def sleeping_browser(chromium):
    from tests.browser.chromium import Chromium

    with contextlib.closing(Chromium(chromium)) as browser:
        yield browser


@pytest.fixture
def browser(sleeping_browser):
    """Lends pages: `with browser.page() as page`."""
    with sleeping_browser.awake():
        yield sleeping_browser


@pytest.fixture
def window(home):
    """The real window, with no display."""
    from tests.window.driver import Driver

    driver = Driver()
    yield driver
    driver.app.close()
