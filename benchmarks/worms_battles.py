"""Whole battles: do they end and replay, are they fair, and does each level beat the last?"""

import itertools
import statistics
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import quadcade
from benchmarks.measure import parser, report, share
from quadcade.bots.players import LEVELS, levels
from quadcade.core.seeds import derive_seed
from quadcade.games.worms import WEAPONS
from quadcade.games.worms.rules import events
from quadcade.matches.runner import play_match, rotations
from quadcade.storage.records import load_record, save_record


@dataclass
class Tally:
    """What one level did over many battles."""

    turn_seconds: list[float] = field(default_factory=list)
    weapons: Counter[str] = field(default_factory=Counter)


def fight(
    game: quadcade.Game, players: list[str], seed: int, tallies: dict[str, Tally]
) -> tuple[quadcade.State, bool]:
    """The last state of one battle, and whether the rising water drowned anybody."""
    state, flooded, thought = game.new(seed), False, 0.0
    bots = [levels(game)[name](game, derive_seed(seed, seat)) for seat, name in enumerate(players)]
    for number in itertools.count():
        if not state.to_move:
            break
        (seat,) = state.to_move
        tally, began = tallies.setdefault(players[seat], Tally()), time.perf_counter()
        move = bots[seat](state.copy(derive_seed(seed, "luck", number)), seat, game.seconds)
        thought += time.perf_counter() - began
        tally.weapons[move.action] += 1
        after_flood = itertools.dropwhile(lambda e: type(e) is not events.Flood, state.events(move))
        flooded |= any(isinstance(event, events.Died) for event in after_flood)
        state.play(move)
        if state.to_move != (seat,):
            tally.turn_seconds.append(thought)
            thought = 0.0
    return state, flooded


def replay(count: int) -> None:
    ended = same = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "battle.json")
        for seed in range(count):
            game = quadcade.load("worms", teams=2 + seed % 3, worms=1 + seed // 3 % 6)
            match = play_match(game, ["random"] * len(game.seats), seed=seed)
            ended += match.state.outcome.reason in ("last team standing", "no survivors")
            save_record(match, path)
            same += load_record(path).state.position() == match.state.position()
    report(f"Random battles, seeds 0 to {count - 1}", f"{ended} end, {same} replay")


def fairness(count: int) -> None:
    game = quadcade.load("worms")
    ends = [fight(game, ["medium"] * 2, seed, {}) for seed in range(count)]
    first = sum(state.scores[0] for state, _ in ends)
    report("medium against itself: the first seat scores", share(first, count))
    dry = sum(not flooded for _, flooded in ends)
    report("  over before the flood drowns anyone", share(dry, count))
    report("  median rounds", f"{statistics.median(state.round for state, _ in ends):g}")


def ladder(count: int) -> None:
    game, tallies = quadcade.load("worms", worms=2), {}
    for weaker, stronger in itertools.pairwise(LEVELS):
        wins = 0
        for seed, order in rotations(2, count, seed=0):
            players = [(stronger, weaker)[index] for index in order]
            wins += fight(game, players, seed, tallies)[0].scores[order.index(0)] == 1
        report(f"{stronger} beats {weaker}, two worms a team", share(wins, count))
    for name in LEVELS[1:]:
        report_time(name, tallies[name])


def weapons(count: int) -> None:
    game, tallies = quadcade.load("worms"), {}
    for seed in range(count):
        fight(game, ["best"] * 2, seed, tallies)
    tally = tallies["best"]
    turns = len(tally.turn_seconds)
    print(f"best against itself, {count} battles, {turns} turns")
    for name in WEAPONS:
        report(f"  {name}", f"{tally.weapons[name]} ({tally.weapons[name] / turns:.1%} of turns)")
    report_time("best", tally)


def report_time(name: str, tally: Tally) -> None:
    mean, longest = statistics.fmean(tally.turn_seconds), max(tally.turn_seconds)
    result = f"mean {mean:.3f} s, longest {longest:.3f} s"
    report(f"{name} decides a whole turn", result)


PARTS = {replay: (30, 1000), fairness: (8, 200), ladder: (4, 40), weapons: (1, 30)}


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--only", choices=[part.__name__ for part in PARTS], help="run one part")
    chosen = flags.parse_args()
    print("Seeds count up from 0. In the ladder, each is played from both seats.")
    for part, counts in PARTS.items():
        if chosen.only in (None, part.__name__):
            part(counts[chosen.full])


if __name__ == "__main__":
    main()
