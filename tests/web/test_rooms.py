"""Seats, secrets, rematches and replays, over the socket."""

import json

import pytest

import quadcade
from quadcade.games.chess import pgn
from quadcade.matches import record
from tests.web.serving import Person


def fools_mate(white, black):
    for person, move in zip([white, black] * 2, ["f3", "e5", "g4", "Qh4"], strict=True):
        person.move(move)
    for person in (white, black):
        person.until(lambda person=person: person.room["result"])


def names(person):
    person.catch_up()
    return [seat["name"] for seat in person.room["seats"]]


def test_a_game_begins_when_every_seat_is_taken_and_ready(server):
    ann = server.new_room("chess", ["you", "friend"])
    ben = Person(server, ann.room_id)
    ben.send("sit", seat=1, name="  Ben\n")
    ben.send("ready")
    assert (names(ben), ben.room["play"]) == (["Ann", "Ben"], None)
    ann.send("ready")
    assert ben.next("game")["frame"]["toMove"] == [0]


def test_of_two_who_reach_for_one_seat_the_second_is_told(server):
    ann = server.new_room("chess", ["you", "friend"])
    ben, cat = Person(server, ann.room_id), Person(server, ann.room_id)
    ben.send("sit", seat=1, name="Ben")
    ben.catch_up()
    cat.send("sit", seat=1, name="Cat")
    assert (cat.refusal(), names(cat)) == ("that seat is taken", ["Ann", "Ben"])


@pytest.mark.parametrize("name", ["", " \t", "x" * 25, "Best"])
def test_a_name_is_short_and_not_the_computers(server, name):
    answer = server.post_room("2048", ["you"], name=name)
    assert (answer.status_code, "name" in answer.json()["reason"]) == (400, True)


def test_a_spectator_or_the_other_seat_cannot_act_for_you(server):
    ann, ben = server.two_players()
    cat = Person(server, ann.room_id)
    for other, reason in ((ben, "that seat is not yours"), (cat, "you are watching")):
        other.send_move("e4", seat=0)
        assert reason in other.refusal()
        other.send("resign", line=other.line, seat=0)
        assert reason in other.refusal()
        other.send("assign", seat=0)
        assert "host" in other.refusal()
    ben.send_move("e5")
    assert "not to move" in ben.refusal()
    ann.send("propose", proposal="draw")
    cat.until(lambda: cat.room["play"]["offer"])
    cat.send("reply", proposal="draw", accepts=True)
    assert "you are watching" in cat.refusal()
    ann.catch_up()
    assert (ann.frame["number"], ann.room["result"]) == (0, None)


def test_a_move_sent_from_two_tabs_is_played_once_and_those_behind_it_fall_with_it(server):
    ann = server.new_room("chess", ["you", "you"])
    tab = Person(server, ann.room_id, ann.secret)
    ann.move("e4")
    tab.send_move("d4", number=0)
    tab.send_move("d5", number=1, seat=1, follows=True)
    assert [tab.next("refused")["number"] for _ in range(2)] == [0, 1]
    assert tab.frame["number"] == 1


def test_several_moves_may_be_in_flight(server):
    ann = server.new_room("chess", ["you", "you"])
    for number, move in enumerate(["e4", "e5", "Nf3"]):
        ann.send_move(move, number=number, seat=number % 2, follows=number > 0)
    ann.catch_up()
    assert ann.frame["number"] == 3


def test_a_move_from_before_a_take_back_is_not_played_after_it(server):
    ann, ben = server.two_players()
    old_line = ann.line
    ann.move("e4")
    ann.send("propose", proposal="take-back")
    ben.until(lambda: ben.room["play"]["offer"])
    ben.send("reply", proposal="take-back", accepts=True)
    ann.until(lambda: ann.frame["number"] == 0)
    ann.send_move("e4", line=old_line)
    assert "position has changed" in ann.refusal()


def test_a_rematch_swaps_the_sides_and_keeps_a_tally(server):
    ann, ben = server.two_players()
    fools_mate(ann, ben)
    assert ann.room["result"]["headline"] == "Ben wins"
    for person in (ann, ben):
        person.send("ready")
    for person in (ann, ben):
        person.until(lambda person=person: person.room["play"])
    assert (ann.seats, ben.seats) == ([1], [0])
    ann.send("resign", line=ann.line, seat=1)
    ann.until(lambda: ann.room["result"])
    assert [(seat["name"], seat["tally"]) for seat in ann.room["seats"]] == [("Ben", 2), ("Ann", 0)]
    assert len({game["id"] for game in ann.room["past"]}) == 2


def test_the_host_can_free_a_seat_for_somebody_else_in_mid_game(server):
    ann, ben = server.two_players(clock="5+0")
    ann.move("e4")
    ann.send("assign", seat=1)
    ben.until(lambda: ben.seats == [])
    assert ben.room["play"]["clocks"]["running"] == []
    cat = Person(server, ann.room_id)
    cat.send("sit", seat=1, name="Cat")
    cat.move("e5")
    assert (names(ann), ann.frame["number"]) == (["Ann", "Cat"], 2)


@pytest.mark.parametrize("computer", ["easy", "steady"])
def test_the_host_can_give_a_seat_to_a_level_or_a_guest(server, computer):
    ann, _ = server.two_players(clock="30+0")  # which gives a bot seconds, on a busy machine
    ann.move("e4")
    ann.send("assign", seat=1, computer=computer)
    ann.until(lambda: ann.frame["number"] == 2)
    assert str(server.folder) not in json.dumps(ann.heard)


def test_a_solo_game_can_be_watched(server):
    ann = server.new_room("2048", ["you"])
    ben = Person(server, ann.room_id)
    ann.move(next(iter(ann.frame["previews"])))
    ben.next("update")
    assert ben.frame == ann.frame


@pytest.mark.parametrize("game", ["2048", "snake", "chess", "worms"])
def test_the_seed_stays_on_the_server_until_the_game_is_over(server, game):
    ann = server.new_room(game, ["you"] * len(quadcade.load(game).seats))
    replay = f"/replay/{ann.game_id}"
    for path in ("", "/record.json", "/moves.json", "/game.pgn"):
        assert server.get(replay + path).status_code == 404
    seen = json.dumps(ann.heard) + server.get(f"/room/{ann.room_id}").text
    ann.send("resign", line=ann.line, seat=0)
    ann.until(lambda: ann.room["result"])
    seed = server.get(f"{replay}/record.json").json()["seed"]
    assert seed > 2**32, "a short seed could be found by trying them all"
    assert str(seed) not in seen
    assert ann.secret not in seen


def test_a_finished_game_has_a_replay_a_record_and_a_pgn(server, tmp_path):
    ann, ben = server.two_players(clock="3+2")
    fools_mate(ann, ben)
    replay = f"/replay/{ann.game_id}"
    assert "Ann – Ben" in server.get(replay).text
    assert len(server.get(f"{replay}/moves.json").json()["replay"]["updates"]) == 4
    match = record.replay(record.decode(server.get(f"{replay}/record.json").content))
    assert (match.players, match.state.outcome.winners) == (("Ann", "Ben"), (1,))
    (tmp_path / "game.pgn").write_bytes(server.get(f"{replay}/game.pgn").content)
    [game] = pgn.read(tmp_path / "game.pgn")
    assert (game.tags["Black"], game.result, len(game.moves)) == ("Ben", "0-1", 4)


def test_only_public_games_in_play_are_listed(server):
    public = server.new_room("2048", ["you"], is_public=True)
    private = server.new_room("2048", ["you"])
    waiting = server.new_room("chess", ["you", "friend"], is_public=True)
    listed = {game["id"] for game in server.get("/live.json").json()}
    assert listed & {public.room_id, private.room_id, waiting.room_id} == {public.room_id}
