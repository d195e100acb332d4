"""The `-v0` environments keep the spaces and the episodes of the first release."""

import json
from pathlib import Path

import pytest

from tests.envs.released import RUNS

DIGESTS = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))


@pytest.mark.compiled
@pytest.mark.filterwarnings("ignore:.*out of date")
@pytest.mark.parametrize("name", DIGESTS)
def test_a_released_environment_plays_the_same_episodes(name):
    run, *arguments = RUNS[name]
    assert run(*arguments) == DIGESTS[name]
