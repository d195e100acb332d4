"""Bad requests get a clear refusal, and other rooms go on."""

import base64
import contextlib
import io
import json

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from quadcade.web import limits
from quadcade.web.address import Address, read_public_url
from tests.cli.conftest import cli  # noqa: F401
from tests.web.serving import PATIENCE, Person, Served, new_secret


@pytest.fixture
def others_go_on(server):
    ann, ben = server.two_players()
    yield
    ann.move("e4")
    ben.move("e5")


def closing_of(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd


def test_malformed_messages_are_refused_in_words(server, others_go_on):
    ann = server.new_room("chess", ["you", "you"])
    move = {"type": "move", "line": 1, "number": 0, "seat": 0, "move": "e4"}
    wrong = [{"number": -1}, {"seat": 10**30}, {"move": 5}, {"seat": True}, {"extra": 1}]
    texts = ["", "{", "[]", "null", b"\xff", '{"type": "fly"}', "[" * 2000, '{"type": "move"}']
    for text in [*texts, *(json.dumps(move | each) for each in wrong)]:
        ann.socket.send(text)
        assert ann.refusal().startswith("that is not a request"), text
    for text in ("", "e9", "\0", "\U0001f40d" * 100):
        ann.send_move(text)
        assert ann.refusal()
    ann.move("e4")


def test_an_oversized_message_is_refused_and_a_huge_one_ends_the_connection(server, others_go_on):
    ann = server.new_room("2048", ["you"])
    ann.send_move("x" * limits.MESSAGE_BYTES)
    assert ann.refusal() == "a message may have 2,048 bytes at most"
    ann.socket.send("x" * 70_000)
    assert closing_of(ann.socket).code == 1009


def test_a_flood_is_refused_and_its_sender_keeps_the_seat(server, others_go_on):
    ann = server.new_room("2048", ["you"])
    ping = Frame(Opcode.TEXT, b'{"type": "ping"}').serialize(mask=True)
    # In one write: a later one could fail, and the client would then not read the server's reason.
    ann.socket.socket.sendall(ping * 5 * limits.MESSAGE_BURST)
    assert "too many messages" in closing_of(ann.socket).reason
    ann.connect()
    assert ann.seats == [0]


def test_nothing_is_told_to_one_who_has_not_said_hello(server):
    with server.socket(server.new_room("2048", ["you"]).room_id) as socket:
        socket.send('{"type": "ready"}')
        assert "hello" in json.loads(socket.recv(PATIENCE))["reason"]


def test_an_unknown_room_is_said_to_be_gone(server):
    assert "no such page" in server.get("/nowhere").text
    assert "no such room" in server.get("/room/nowhere").text
    with server.socket("nowhere") as socket:
        socket.send(json.dumps({"type": "hello", "secret": new_secret()}))
        assert closing_of(socket).code == 4004


def test_one_tab_too_many_closes_the_oldest(server):
    ann = server.new_room("2048", ["you"])
    for _ in range(limits.TABS):
        Person(server, ann.room_id, ann.secret)
    assert "too many of your tabs" in closing_of(ann.socket).reason


def test_rooms_are_limited_by_person_and_not_by_address(server):
    secret = new_secret()
    tries = 2 * limits.NEW_ROOMS_A_MINUTE + 1  # a new minute may begin meanwhile
    codes = [server.post_room("2048", ["friend"], secret).status_code for _ in range(tries)]
    assert (set(codes[: limits.NEW_ROOMS_A_MINUTE]), 429 in codes) == ({201}, True)
    assert server.post_room("2048", ["friend"]).status_code == 201


def test_a_browser_cannot_name_a_file_a_command_or_an_address(server, tmp_path):
    picture = Image.new("RGBA", (512, 256))
    picture.paste("brown", (20, 150, 490, 256))
    picture.save(tmp_path / "map.png")
    ann = server.new_room("chess", ["you", "friend"])
    for name in (str(server.folder / "steady.py"), f"uci:{tmp_path}/engine", server.url):
        answer = server.post_room("snake", ["you", name], rules="duel")
        assert "no computer player" in answer.json()["reason"]
        ann.send("assign", seat=1, computer=name)
        assert "no computer player" in ann.refusal()
    for option in ("map", "MAP", " map"):
        options = {option: str(tmp_path / "map.png")}
        assert server.post_room("worms", ["you", "you"], options=options).status_code == 400
    picture.save(file := io.BytesIO(), "PNG")
    content = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
    ben = server.new_room("worms", ["you", "you"], options={"map": content})
    assert content not in json.dumps(ben.heard)


@pytest.mark.parametrize(
    ("game", "seats", "plan", "reason"),
    [
        ("go", ["you"], {}, "there is no game 'go'"),
        ("snake", ["you"], {"options": {"width": 65}}, "from 2 to 64"),
        ("snake", ["you"] * 2, {"rules": "duel", "options": {"height": 65}}, "from 2 to 64"),
        ("snake", ["you"], {"clock": "5+0"}, "without a clock"),
        ("chess", ["you"], {}, "has 2 seats"),
        ("chess", ["you"] * 2, {"clock": "soon"}, "a clock is"),
        ("worms", ["you"] * 2, {"options": {"map": "x" * limits.SETUP_BYTES}}, "KiB at most"),
    ],
)
def test_an_unusable_set_up_is_refused_with_its_cause(server, game, seats, plan, reason):
    assert reason in server.post_room(game, seats, **plan).json()["reason"]


def test_another_sites_page_is_turned_away(server):
    room_id = server.new_room("2048", ["you"]).room_id
    assert server.get("/", Host="rebound.example").status_code == 403
    for origin in ("http://other.example", "null", f"http://127.0.0.1:{server.port + 1}"):
        assert (
            server.http.post(f"{server.url}/rooms", headers={"Origin": origin}).status_code == 403
        )
        with pytest.raises(InvalidStatus, match="403"), server.socket(room_id, origin=origin):
            pass


@pytest.mark.parametrize("path", ["/", "/new/chess", "/live", "/nowhere", "/qr.svg"])
def test_every_answer_has_a_strict_content_security_policy(server, path):
    policy = server.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_only_the_listed_assets_are_served(server):
    assert server.get("/assets/x/quadcade/web/static/room.js").status_code == 200
    for path in ("quadcade/web/store.py", "quadcade/web/static/%2e%2e/store.py"):
        assert server.get(f"/assets/x/{path}").status_code == 404


@pytest.mark.parametrize(
    ("host", "url", "name", "is_answered"),
    [
        ("127.0.0.1", None, "localhost:8000", True),
        ("127.0.0.1", None, "[::1]:8000", True),
        ("127.0.0.1", None, "192.0.2.7:8000", False),
        ("127.0.0.1", None, "localhost.example", False),
        ("127.0.0.1", None, "x@localhost", False),
        ("127.0.0.1", None, "localhost:<b>", False),
        ("127.0.0.1", "https://Example.org:443/games/", "example.org", True),
        ("0.0.0.0", None, "192.0.2.7:8000", True),
        ("0.0.0.0", None, "rebound.example:8000", False),
    ],
)
def test_the_server_answers_only_to_its_own_names(host, url, name, is_answered):
    assert Address(host, 8000, url and read_public_url(url)).answers_to(name) == is_answered


def test_an_invitation_made_on_the_servers_machine_names_its_outward_address():
    assert Address("192.0.2.7", 80).url_for_friends("127.0.0.1:80") == "http://192.0.2.7:80"


def test_behind_a_proxy_links_have_its_address_and_prefix(tmp_path):
    with contextlib.closing(Served(tmp_path, "--url", "https://example.org/games/")) as server:
        assert "Others join at https://example.org/games\n" in server.welcome
        assert "█" in server.welcome
        room_id = server.new_room("2048", ["you"]).room_id
        for path in (f"/games/room/{room_id}", f"/room/{room_id}"):
            page = server.get(path, Host="example.org", Origin="https://example.org").text
            assert f'value="https://example.org/games/room/{room_id}"' in page
            assert 'src="/games/assets/' in page


def test_a_wrong_call_says_what_to_do(server, cli):  # noqa: F811
    for flags, way_out in (
        (["--port", server.port], "--port 0"),
        (["--port", 0, "--data", server.folder], "another server keeps its rooms there"),
        (["--bots", "missing.py"], "missing.py"),
        (["--url", "example.org"], "https://example.org/games"),
    ):
        done = cli(["serve", *map(str, flags)])
        assert (done.status, way_out in done.err) == (2, True), done.err
