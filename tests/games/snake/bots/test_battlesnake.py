"""Battlesnake servers as players, against a small server on this machine."""

import json
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import quadcade
from quadcade.bots.players import find_player
from quadcade.bots.protocol import PlayerError
from quadcade.games.snake import Dir
from quadcade.games.snake.bots import battlesnake
from quadcade.matches.runner import play_match

DUEL = quadcade.load("snake", rules="duel", apple_chance=0)
START = "90: 2,3 1,3 0,3 / 2,8 1,8 0,8 @ 9,1"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.server.requests.append((self.path, None))
        self.send(b'{"apiversion": "1"}')

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, body))
        if "/move" in self.path:
            self.server.answer(self)
        else:
            self.send(b"ok")

    def send(self, content, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *details):
        pass


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """On a busy machine, even a server that answers at once can miss half a second."""
    monkeypatch.setattr(battlesnake, "TIMEOUT", 60)


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        server.answer = lambda handler: handler.send(b'{"move": "right"}')
        server.handle_error = lambda *details: None
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def bot(server):
    bot = find_player(server.url, DUEL).make(DUEL, 0)
    yield bot
    bot.close(DUEL.new(1, START))


def after_turning_south():
    state = DUEL.new(1, START)
    state.play({0: "south", 1: "east"})
    return state


def test_a_game_is_a_greeting_a_start_its_moves_and_an_end(server):
    match = play_match(DUEL, [server.url, lambda *_: "south"], seed=1, start=START)
    assert match.state.outcome.winners == (0,)
    wait_for_the_end(server)
    assert [path for path, _ in server.requests] == ["/", "/start", *["/move"] * 3, "/end"]
    assert [body["turn"] for _, body in server.requests[1:]] == [0, 0, 1, 2, 3]
    assert len({body["game"]["id"] for _, body in server.requests[1:]}) == 1
    assert [snake["id"] for snake in server.requests[-1][1]["board"]["snakes"]] == ["snake-0"]


def wait_for_the_end(server):
    deadline = time.monotonic() + 60
    while server.requests[-1][0] != "/end" and time.monotonic() < deadline:
        time.sleep(0.005)


def test_rows_are_counted_from_the_bottom(server, bot):
    bot(DUEL.new(1, START), 0, 0.1)
    _, body = server.requests[-1]
    assert body["board"]["food"] == [{"x": 9, "y": 9}]
    assert body["you"]["body"] == [{"x": 2, "y": 7}, {"x": 1, "y": 7}, {"x": 0, "y": 7}]
    assert (body["you"]["health"], body["you"]["length"]) == (90, 3)
    assert body["you"] == body["board"]["snakes"][0]


@pytest.mark.parametrize(("seconds", "milliseconds"), [(0.1, 60_000), (90, 90_000)])
def test_a_server_gets_its_usual_time_or_more(server, bot, seconds, milliseconds):
    bot(DUEL.new(1, START), 0, seconds)
    assert server.requests[-1][1]["game"]["timeout"] == milliseconds


@pytest.mark.parametrize(
    ("word", "way"),
    [("up", Dir.NORTH), ("down", Dir.SOUTH), ("left", Dir.WEST), (" Right", Dir.EAST)],
)
def test_up_is_north(server, bot, word, way):
    server.answer = lambda handler: handler.send(json.dumps({"move": word}).encode())
    assert bot(after_turning_south(), 0, 0.1) == way


@pytest.mark.parametrize(
    "answer",
    [
        lambda handler: handler.send(b"up"),
        lambda handler: handler.send(b"[1]"),
        lambda handler: handler.send(b"\xff"),
        lambda handler: handler.send(b'{"move": 3}'),
        lambda handler: handler.send(b'{"move": "sideways"}'),
        lambda handler: handler.send(b'{"move": "left"}', 500),
        lambda handler: handler.send(b'{"move": "left"}' + b" " * 100_000),
        lambda handler: handler.send(b"", 307, Location="/elsewhere"),
        lambda handler: handler.connection.shutdown(socket.SHUT_RDWR),
    ],
)
def test_a_failure_goes_up_at_first_and_then_repeats_the_last_move(server, bot, answer, caplog):
    server.answer = answer
    assert bot(DUEL.new(1, START), 0, 0.1) == Dir.NORTH
    assert bot(after_turning_south(), 0, 0.1) == Dir.SOUTH
    assert len(caplog.records) == 1
    assert {path for path, _ in server.requests} == {"/", "/start", "/move"}


def test_an_answer_that_trickles_in_is_too_late_and_the_next_one_counts(server, bot, monkeypatch):
    def trickle(handler):
        for byte in b'HTTP/1.1 200 OK\r\nContent-Length: 16\r\n\r\n{"move": "left"}':
            handler.wfile.write(bytes([byte]))
            time.sleep(0.02)

    monkeypatch.setattr(battlesnake, "TIMEOUT", 0.1)
    prompt, server.answer = server.answer, trickle
    assert bot(after_turning_south(), 0, 0.1) == Dir.SOUTH
    server.answer = prompt
    assert bot(after_turning_south(), 0, 60) == Dir.EAST


def test_a_server_may_drop_its_connection_between_moves(server, bot):
    def answer_and_hang_up(handler):
        handler.send(b'{"move": "right"}')
        handler.close_connection = True

    server.answer = answer_and_hang_up
    assert [bot(after_turning_south(), 0, 5) for _ in range(3)] == [Dir.EAST] * 3


def test_a_server_that_is_down_does_not_forfeit_and_is_named_in_a_warning(caplog):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        match = play_match(DUEL, [url, lambda *_: "east"], seed=1, start=START)
    assert match.state.deaths[0].cause == "wall"
    assert f"{url} on turn 0: it cannot be reached" in caplog.text


def test_servers_are_asked_at_the_same_time(server):
    both = threading.Barrier(2, timeout=30)

    def answer_together(handler):
        both.wait()
        handler.send(b'{"move": "right"}')

    server.answer = answer_together
    match = play_match(DUEL, [server.url] * 2, seed=1, start=START, seconds=60, max_moves=2)
    assert match.moves == [{0: "east", 1: "east"}] * 2


def test_a_snake_may_live_under_a_path(server):
    bot = find_player(server.url + "/snakes/zoë/?key=1", DUEL).make(DUEL, 0)
    bot(DUEL.new(1, START), 0, 0.1)
    bot.close(DUEL.new(1, START))
    assert server.requests[2][0] == "/snakes/zo%C3%AB/move?key=1"


def test_naming_a_server_contacts_nobody(server):
    find_player(server.url, DUEL).make(DUEL, 0).close(DUEL.new(1))
    assert server.requests == []


@pytest.mark.parametrize("address", ["http://", "http://a b", "https://[", "http://a:port"])
def test_a_malformed_address_is_refused(address):
    with pytest.raises(PlayerError, match="is not an address"):
        find_player(address, DUEL)


def test_a_server_plays_only_duels(server):
    with pytest.raises(PlayerError, match="--rules duel"):
        find_player(server.url, quadcade.load("snake"))


def test_servers_share_a_game_id_and_hear_each_others_last_shout(server):
    server.answer = lambda handler: handler.send(b'{"move": "right", "shout": "%b"}' % (b"o" * 300))
    for _ in range(2):
        play_match(DUEL, [server.url] * 2, seed=1, start=START, seconds=30, max_moves=2)
    bodies = [body for path, body in server.requests if path == "/move"]
    assert [len({body["game"]["id"] for body in some}) for some in (bodies[:4], bodies)] == [1, 2]
    shouts = [[snake["shout"] for snake in body["board"]["snakes"]] for body in bodies[:4]]
    assert shouts == [["", ""]] * 2 + [["o" * 256] * 2] * 2


def test_the_settings_of_every_official_mode_are_there(server, bot):
    bot(DUEL.new(1, START), 0, 30)
    settings = server.requests[-1][1]["game"]["ruleset"]["settings"]
    assert settings["royale"] == {"shrinkEveryNTurns": 0}
    assert list(settings["squad"].values()) == [False] * 4


def test_an_address_that_is_slow_to_refuse_delays_no_move(server, monkeypatch):
    over, connect = threading.Event(), socket.create_connection

    def slow_for_ipv6(address, *rest):
        if address[0] == "::1":
            over.wait(60)
            raise ConnectionRefusedError
        return connect(address, *rest)

    def both(host, port, *_, **__):
        six = (socket.AF_INET6, socket.SOCK_STREAM, 0, "", ("::1", port, 0, 0))
        four = (socket.AF_INET, socket.SOCK_STREAM, 0, "", ("127.0.0.1", port))
        return [six, four] if host == "localhost" else [four]

    monkeypatch.setattr(socket, "getaddrinfo", both)
    monkeypatch.setattr(socket, "create_connection", slow_for_ipv6)
    bot = find_player(f"http://localhost:{server.server_port}", DUEL).make(DUEL, 0)
    assert bot(after_turning_south(), 0, 30) == Dir.EAST
    over.set()
    bot.close(DUEL.new(1, START))
