"""A short game of each rule set, written out in `golden/`. A version of the rules never changes.

A new rule set or version gets its file with `python -m tests.games.test_golden`.
"""

from pathlib import Path

import quadcade
from quadcade.matches.match import Match
from quadcade.matches.record import digest
from tests.rule_sets import ALL, every_rule_set, play_some

SEED = 2026


def golden_path(game):
    return Path(__file__).parent / "golden" / f"{game.name}-{game.rules}-{game.rules_version}.txt"


def playthrough(game, turns):
    state = game.new(SEED)
    lines = [f"{game!r}.new(seed={SEED})", str(state), ""]
    for turn in turns:
        texts = turn.split(" | ")
        state.play(dict(zip(state.to_move, texts, strict=True)))
        lines.append(f"> {turn:<28} # scores {list(state.scores)}, digest {digest(state)[:8]}")
    return "\n".join([*lines, "", str(state), f"outcome: {state.outcome}", ""])


@every_rule_set
def test_the_golden_game_plays_out_as_it_is_written(game):
    written = golden_path(game).read_text(encoding="utf-8")
    turns = [line[2:].split("#")[0].strip() for line in written.splitlines() if "# scores" in line]
    assert turns
    assert playthrough(game, turns) == written


if __name__ == "__main__":
    for each in ALL:
        game = quadcade.load(*each)
        if not golden_path(game).exists():
            if game.name == "snake":  # random moves would end it before the first apple
                match = quadcade.play_match(
                    game, ["hard"] * len(game.seats), seed=SEED, max_moves=40
                )
            else:
                match = play_some(Match(game, ["random"] * len(game.seats), seed=SEED), 20)
            turns = [t if isinstance(t, str) else " | ".join(t.values()) for t in match.moves]
            golden_path(game).write_text(playthrough(game, turns), encoding="utf-8")
