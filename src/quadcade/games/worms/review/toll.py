"""What a turn has cost each side."""

from typing import NamedTuple

from quadcade.games.worms import Battle


class Toll(NamedTuple):
    """The health and the worms that were lost. A worm that drowns loses all its health."""

    damage: int
    kills: int
    own_damage: int


def turn_of(state: Battle) -> tuple[int, int]:
    """The round and the active worm, which together name a turn."""
    worm = state.active
    return state.round, worm.id if worm else -1


def toll_of(before: Battle, after: Battle, team: int) -> Toll:
    left = {worm.id: worm.health for worm in after.worms}
    losses = {worm: max(0, worm.health - left.get(worm.id, 0)) for worm in before.worms}
    return Toll(
        damage=sum(loss for worm, loss in losses.items() if worm.team != team),
        kills=sum(worm.team != team and worm.id not in left for worm in losses),
        own_damage=sum(loss for worm, loss in losses.items() if worm.team == team),
    )
