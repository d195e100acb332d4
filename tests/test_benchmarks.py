"""The benchmarks are run by hand, so only this notices when a name that they import has moved."""

import importlib
from pathlib import Path

import pytest

SCRIPTS = sorted((Path(__file__).parents[1] / "benchmarks").glob("[!_]*.py"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_a_benchmark_imports_and_says_what_it_measures(script):
    assert importlib.import_module(f"benchmarks.{script.stem}").__doc__
