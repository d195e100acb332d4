from dataclasses import replace

import pytest

from quadcade.games.twenty48 import assignment

TWO_PARTS = replace(assignment.PART, exercises=assignment.PART.exercises[:2])


@pytest.fixture
def two_parts(monkeypatch):
    """The 2048 assignment with only its first two parts, which take a fifth of the time."""
    monkeypatch.setattr(assignment, "PART", TWO_PARTS)
