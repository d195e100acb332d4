import pytest

from quadcade.bots.players import find_player


@pytest.fixture
def unrun_bots(monkeypatch):
    """For tests of who plays whom: `random` plays for each bot file, so no process is started."""

    def make(game, seed):
        return find_player("random", game).make(game, seed)

    monkeypatch.setattr("quadcade.arena.jobs.BotFile", lambda *_: make)
