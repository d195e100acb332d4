"""The `quadcade` command. This layer handles arguments, and nothing else."""

from quadcade.cli.command import main

__all__ = ["main"]
