import json

import pytest

import quadcade
from quadcade.browser import assets
from quadcade.browser.feed import Feed, merge_patch
from quadcade.core import registry
from quadcade.matches.match import Match
from tests.web.serving import patched

RULE_SETS = [
    (name, rules)
    for name in ("2048", "snake", "chess", "worms")
    for rules in registry.title(name).rule_names
]


def over_the_wire(value):
    return json.loads(json.dumps(value, allow_nan=False))


def new_match(name, rules, seed=3_141_592_653):
    game = quadcade.load(name, rules=rules)
    return Match(game, ["human"] * len(game.seats), seed=seed)


def play_on(match, count):
    for turn in range(count):
        if state := match.state if match.state.to_move else None:
            choices = {seat: state.legal_moves(seat) for seat in state.to_move}
            match.play({seat: moves[turn % len(moves)] for seat, moves in choices.items()})


def test_a_patch_holds_only_what_changed():
    old = {"same": [1], "gone": 1, "land": {"0": "a", "1": "b"}}
    new = {"same": [1], "land": {"0": "a", "1": "c"}, "fresh": 0}
    assert merge_patch(old, new) == {"gone": None, "land": {"1": "c"}, "fresh": 0}


@pytest.mark.parametrize(("name", "rules"), RULE_SETS)
def test_whoever_follows_the_updates_has_what_a_joiner_gets(name, rules):
    match = new_match(name, rules)
    feed, updates = Feed(match), []
    frame = over_the_wire(feed.frame)
    match.listeners.append(lambda change: updates.append(over_the_wire(feed.update(change))))
    play_on(match, 6)
    match.rewind(1)
    play_on(match, 2)
    if match.state.to_move:
        match.retire(0, "resignation")
    for update in updates:
        frame = patched(frame, update["patch"])
    assert patched({}, frame) == patched({}, over_the_wire(Feed(match).frame))
    setup = [assets.setup_of(match.game), assets.look_of(match.game)]
    assert str(match.seed) not in json.dumps([updates, frame, setup])


@pytest.mark.parametrize(("name", "rules"), RULE_SETS)
def test_a_frame_is_the_same_whatever_luck_is_to_come(name, rules):
    match = new_match(name, rules)
    play_on(match, 2)
    frame = Feed(match).frame
    for seed in range(3):
        match.state = match.state.copy(seed)
        assert Feed(match).frame == frame
