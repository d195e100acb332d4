"""Fuzzes the record reader. Any input may be refused; none may crash or hang.

    pip install atheris
    python -m fuzz.records -max_total_time=120 -timeout=20

It starts from the records in `tests/stored`. Other flags are those of libFuzzer.
"""

import json
import random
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
    """Moves that can be played, whatever the digest says, give a record that is accepted."""
    try:
        match = record.rebuild(record.decode(decode(data)))
    except record.RecordError:
        return
    str(match.state).encode()
    record.replay(record.decode(record.encode(record.record_of(match))))


def mutate(data: bytes, largest: int, seed: int) -> bytes:
    """Mostly changes one value and keeps the JSON whole, so that inputs get as far as the rules."""
    luck = random.Random(seed)
    try:
        parent = fields = json.loads(data)
    except (ValueError, RecursionError):
        fields = None
    if not (fields and isinstance(fields, dict)) or luck.random() < 0.2:
        return atheris.Mutate(data, largest)
    while True:
        key = luck.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        value = parent[key]
        if not (value and isinstance(value, dict | list)):
            break
        parent = value
    if isinstance(value, int | float):
        parent[key] = luck.choice([-1, 0, 1, 2, value + 1, value * 2, value / 2, 2**31, 2**64])
    else:
        text = str(value).encode(errors="replace")
        parent[key] = decode(atheris.Mutate(text, len(text) + 40))
    return json.dumps(fields).encode()[:largest]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        atheris.Setup([*sys.argv, corpus, str(SAMPLES)], read, custom_mutator=mutate)
        atheris.Fuzz()
