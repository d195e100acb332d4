"""Values a turn by the health and the worms that each team has left after it.

The better turn is the planner's. No weapon has any luck in it, and the next turn's wind and crate
change nobody's health, so both turns are measured by what their player could see.
"""

import math
from collections.abc import Hashable, Iterable, Sequence

import quadcade
from quadcade.core.rng import Rng
from quadcade.games.worms import WEAPONS, Battle, Move
from quadcade.games.worms.bots.planner import Skill, TurnPlanner
from quadcade.games.worms.bots.roaming import in_long_walks
from quadcade.games.worms.review.toll import Toll, toll_of, turn_of
from quadcade.games.worms.rules.battle import world_of
from quadcade.games.worms.rules.moves import parse
from quadcade.games.worms.wording import move_words
from quadcade.review.judge import Appraisal, Judge

SKILL = (
    Skill(places=36, shots=2, tweaks=12, refuges=16)
    if quadcade.COMPILED
    else Skill(places=1, refuges=3, nimble=False)
)
LIFE = 40
"""What a living worm is worth besides its health, since it can still shoot."""
STEEPNESS = 2.5
"""A team's odds are the ratio of the strengths, raised to this power. At the start of a usual
battle, a missed hit is then an inaccuracy, and a missed kill a blunder."""
WORTH_SHOWING = 0.01

END = Move("end")


class TurnJudge(Judge[Battle, Move]):
    has_own_numbers = holds_gil = True

    @classmethod
    def turn_of(cls, state: Battle) -> Hashable:
        return turn_of(state)

    def appraise(self, state: Battle, seat: int, moves: Sequence[str]) -> Appraisal[Move]:
        made = [parse(move) for move in moves]
        ended, _ = _play_turn(state, made)
        planned, line = _play_turn(state, _best_turn(state))
        played, best = chances(ended, seat), chances(planned, seat)
        worm = state.active
        assert worm is not None
        arm = WEAPONS.get(_main_move(made).action)
        label = f"round {state.round}, {worm.name}'s {arm.label.lower() if arm else 'turn'}"
        done = _outcome_words(toll_of(state, ended, seat))
        if best - played < WORTH_SHOWING:
            return Appraisal(played, played, label, advice=f"{done.capitalize()}.")
        possible = _outcome_words(toll_of(state, planned, seat))
        advice = f"{_line_words(line)} was there: {possible}. This turn: {done}."
        return Appraisal(best, played, label, line, advice)


def chances(state: Battle, seat: int) -> float:
    """A team's chance to win, from its strength against that of the strongest other team."""
    if state.outcome:
        return state.scores[seat]
    strengths = [0] * len(state.game.seats)
    for worm in state.worms:
        strengths[worm.team] += LIFE + worm.health
    own = strengths.pop(seat)
    return 1 / (1 + math.pow(max(strengths) / own, STEEPNESS)) if own else 0.0


def _line_words(line: Sequence[Move]) -> str:
    """A turn by its attack: `Rocket 80° left, power 48`."""
    main = _main_move(line)
    if main.action not in WEAPONS:
        return "A quiet turn"
    return move_words(main) + " (after moving)" * (main != line[0])


def _best_turn(state: Battle) -> list[Move]:
    planner, world = TurnPlanner(SKILL, Rng(0)), world_of(state)
    attack = planner.attack(world)
    moves = in_long_walks(world, attack.moves)
    if attack.moves and attack.moves[-1].action in ("dynamite", "mine"):
        moves += in_long_walks(attack.world, planner.retreat(attack.world).moves)
    return moves


def _play_turn(state: Battle, moves: Iterable[Move]) -> tuple[Battle, list[Move]]:
    """The battle once these moves are made and the turn is over, and the moves that it took."""
    after, turn, made = state.copy(), turn_of(state), []
    for move in (*moves, END):
        if turn_of(after) == turn and after.can_play(move):
            after.play(move)
            made.append(move)
    return after, made


def _main_move(moves: Sequence[Move]) -> Move:
    """The attack, or else the first tool, or else the end of the turn."""
    used = [move for move in moves if move.action in WEAPONS]
    return max(used, key=lambda move: WEAPONS[move.action].is_attack, default=END)


def _outcome_words(toll: Toll) -> str:
    words = f"{toll.damage or 'no'} damage"
    if toll.kills:
        words += f", {toll.kills} killed"
    return words + f", {toll.own_damage} to its own team" * bool(toll.own_damage)
