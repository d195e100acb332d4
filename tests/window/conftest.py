import pytest

from tests.window.driver import Driver


@pytest.fixture
def window(home):
    driver = Driver()
    yield driver
    driver.app.close()
