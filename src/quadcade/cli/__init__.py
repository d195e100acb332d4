"""The `quadcade` command. This layer handles arguments, and nothing else."""

import sys
from typing import NoReturn

INTERRUPTED = 130


def main() -> NoReturn:
    try:
        from quadcade.cli import command  # slow enough for Ctrl-C to come first

        command.prepare_process()
        sys.exit(command.run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
