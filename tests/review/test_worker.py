"""A review that is filled in from another process."""

import subprocess
import sys
import time

import pytest

from quadcade.review.review import Review
from quadcade.review.worker import Worker
from tests.review.games import played, reviewed


@pytest.fixture
def processes(monkeypatch):
    started = []

    class Noted(subprocess.Popen):
        def __init__(self, *arguments, **details):
            super().__init__(*arguments, **details)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Noted)
    return started


def filled_apart(review):
    worker, deadline = Worker(review), time.monotonic() + 60
    while review.progress < 1 and time.monotonic() < deadline:
        time.sleep(0.01)
    worker.close()
    return review.verdicts


def test_another_process_gives_the_same_verdicts(processes, monkeypatch):
    match = played("worms", ["end"], worms=1)
    match.listeners.append(lambda change: None)
    verdicts = reviewed(match).verdicts
    monkeypatch.delattr("quadcade.review.worker.judge_here")
    assert filled_apart(Review(match)) == verdicts
    assert filled_apart(Review(match, verdicts)) == verdicts
    assert len(processes) == 1


def test_a_review_is_completed_where_no_process_can_be_started(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    match = played("worms", ["end"], worms=1)
    assert filled_apart(Review(match)) == reviewed(match).verdicts


def test_closing_ends_the_process_and_judges_no_further(processes):
    review = Review(played("worms", ["end"] * 8))
    Worker(review).close()
    assert review.progress < 1 and processes[0].poll() is not None
