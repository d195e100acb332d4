"""Takes over a tournament that was stored in schema 1, so that it plays nothing again.

That schema had no ledger, and it knew a bot by a digest of all the files in its folder.
"""

import contextlib
import re
from collections import defaultdict

from quadcade.arena.entrants import Entrant, files_of
from quadcade.arena.ledger import SOLO_GAMES, Ledger, Version
from quadcade.arena.plan import Plan
from quadcade.arena.results import ResultsFile
from quadcade.arena.schedule import Round, first_deal
from quadcade.bots.files.source import Source, folder_bot
from quadcade.classroom.hand_ins import HandIn
from quadcade.classroom.hand_ins.entries import LARGEST
from quadcade.classroom.hand_ins.reader import digest_of
from quadcade.core.seeds import derive_seed
from quadcade.matches import record

_PAIRING_GAMES = 2


def old_ledger(plan: Plan, results: ResultsFile, key: str) -> Ledger:
    """Makes a ledger for the old results. Their Swiss rounds are stored in today's way as well."""
    lineup, first = plan.lineup, next(iter(results.keys()), None)
    ledger = Ledger(
        games=SOLO_GAMES if plan.is_solo else _PAIRING_GAMES,
        has_openings=first is None or record.decode(results.record(first)).start is not None,
        keys=[key],
    )
    for each in lineup.entrants:
        hand_in = lineup.hand_ins.get(each.name)
        stored_as = _old_digest(each, hand_in) if hand_in else each.digest
        ledger.versions[lineup.identity(each.name)] = {each.digest: Version(0, stored_as)}
    rounds = _old_rounds(plan, results)
    results.put("rounds 1", rounds)
    _note_changes(plan, results, ledger, len(rounds))
    return ledger


def _old_digest(entrant: Entrant, hand_in: HandIn) -> str:
    """If schema 1 would have played the same program, the digest that it would have given it."""
    origin, source = hand_in.origin, entrant.source
    assert source
    with contextlib.suppress(OSError, RecursionError):
        old = None
        if origin and origin.is_dir():
            old = folder_bot(origin)
        elif origin and len(list(source.path.parent.glob("*.py"))) == 1:
            old = Source(origin, has_folder=False)
        if old and not old.path.is_symlink():
            files = files_of(old)
            is_small = sum(path.stat().st_size for path in files.values()) <= LARGEST
            if is_small and old.path.read_bytes() == source.path.read_bytes():
                return digest_of({name: path.read_bytes() for name, path in files.items()})
    return entrant.digest


def _old_rounds(plan: Plan, results: ResultsFile) -> list[Round]:
    """Each list of players had rounds of its own. Today's list is wanted, or else the latest."""
    lists = defaultdict(list)
    for name in results.fact_names():
        if found := re.fullmatch(r"round \d+ of (\d+)", name):
            lists[int(found[1])].append(results.fact(name, list[list[str]]) or [])
    names = [each.name for each in plan.lineup.entrants]
    rounds = lists.get(derive_seed(*names)) or next(reversed(lists.values()), [])
    if derive_seed(*names) not in lists:
        names = sorted({name for pairs in rounds for pair in pairs for name in pair})
    identity = plan.lineup.identity
    return [
        Round(
            [list(map(identity, pair)) for pair in pairs],
            [identity(name) for name in names if not any(name in pair for pair in pairs)],
        )
        for pairs in rounds
    ]


def _note_changes(plan: Plan, results: ResultsFile, ledger: Ledger, rounds: int) -> None:
    """A bot has changed if no game that it played has the key that it would have now."""
    entrants = {each.name: each for each in plan.lineup.entrants}
    stored, played, same = results.keys(), set[str](), set[str]()
    for names in results.seatings():
        if all(name in entrants for name in names):
            seats = tuple(entrants[name] for name in names)
            firsts = (ledger.fixture(plan, seats, first_deal(n)) for n in range(max(1, rounds)))
            (same if any(each.key in stored for each in firsts) else played).update(names)
    for name in played - same:
        if entrants[name].source:
            own = ledger.versions[plan.lineup.identity(name)]
            own[entrants[name].digest].edition = 1
            own["unknown"] = Version(0, "")
    ledger.edition = 1 if stored else 0
