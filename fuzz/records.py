"""Fuzzes the record reader. Any input may be refused; none may crash or hang.

    pip install atheris
    python -m fuzz.records -max_total_time=120 -timeout=20

It starts from the records in `tests/stored`. Other flags are those of libFuzzer.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["quadcade"]):
    import quadcade.games.chess
    import quadcade.games.snake
    import quadcade.games.twenty48
    import quadcade.games.worms  # noqa: F401  (imported here, it gives coverage)
    from quadcade.core.text import decode
    from quadcade.matches import record

SAMPLES = Path(__file__).parents[1] / "tests" / "stored" / "records-1"


def read(data: bytes) -> None:
    """A record that is accepted is written back as one that is accepted too."""
    try:
        match = record.replay(record.decode(decode(data)))
    except record.RecordError:
        return
    record.replay(record.decode(record.encode(record.record_of(match))))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        atheris.Setup([*sys.argv, corpus, str(SAMPLES)], read)
        atheris.Fuzz()
