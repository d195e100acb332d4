"""Stars, set-ups and a challenge file as earlier releases wrote them. Never rewrite the samples."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from quadcade.challenges.attempt import replay_solution
from quadcade.challenges.files import read_challenge
from quadcade.storage.progress import Choices, Progress, Result

HERE = Path(__file__).parent


@pytest.mark.parametrize("version", [1, 2])
def test_stars_and_set_ups_stand(home, version):
    home.mkdir()
    shutil.copy(HERE / f"progress-{version}.sqlite3", home / "progress.sqlite3")
    with closing(Progress(home, pytest.fail)) as progress:
        assert progress.results("snake") == {"first-bites": Result(2, "moves 30", 2, 3, True)}
        choices = Choices("standard", {"team_names": "Zoë"}, ["human", "hard"], "30")
        assert progress.setups("worms") == [("Ours", choices)]


def test_a_challenge_file_keeps_its_solution_and_the_name_of_its_stars():
    challenge = read_challenge(HERE / "challenge-1.toml")
    assert (replay_solution(challenge).stars, challenge.name) == (3, "file-aacf8e577a8e64f3")
