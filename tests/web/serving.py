"""A real server on loopback, and people who speak to it as pages do."""

import contextlib
import json
import re
import secrets
import subprocess
import sys

import httpx
from websockets.sync.client import connect

from tests.processes import COMMAND

PATIENCE = 60
"""Seconds. Nothing takes that long, but the machine may be busy."""

_STEADY = """
import types, quadcade.cli, quadcade.core.seeds, quadcade.matches.network
quadcade.matches.network.COUNTDOWN = 0.2
quadcade.matches.attendance.REAL_TIME_PATIENCE = 600
quadcade.core.seeds.os = types.SimpleNamespace(urandom=lambda count: b"Quadcade")
quadcade.cli.main()
"""
STEADY_COMMAND = [sys.executable, "-c", _STEADY]
"""The command, with one seed for every game, a short countdown, and a long wait for absentees."""


class Served:
    """`quadcade serve`, in a process of its own."""

    def __init__(self, folder, *flags, command=COMMAND):
        self.folder, self.flags, self.command, self.port = folder, flags, command, 0
        self.errors = folder / "stderr.txt"
        # A connection that was kept might be closed as idle just when it is used again.
        fresh = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, limits=fresh)
        self.start()

    def start(self):
        """A second start is on the same port."""
        words = ["serve", "--port", str(self.port), "--data", str(self.folder), *self.flags]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.command, *words], stdout=subprocess.PIPE, stderr=errors, encoding="utf-8"
            )
        self.welcome = ""
        for line in self.process.stdout:
            self.welcome += line
            if line.startswith("Ctrl-C"):
                break
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.welcome)
        assert found, self.errors.read_text()
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def close(self):
        self.kill()
        self.http.close()
        assert "Traceback" not in self.errors.read_text(), self.errors.read_text()

    def get(self, path, **headers):
        return self.http.get(self.url + path, headers=headers)

    def post_room(self, game, seats, secret=None, name="Ann", **plan):
        body = {"secret": secret or new_secret(), "name": name, "seats": seats}
        return self.http.post(f"{self.url}/rooms", json=body | {"plan": {"game": game, **plan}})

    def new_room(self, game, seats, **plan):
        """Its host, who is called Ann."""
        secret = new_secret()
        answer = self.post_room(game, seats, secret, **plan)
        assert answer.status_code == 201, answer.text
        return Person(self, answer.json()["id"], secret)

    def two_players(self, game="chess", **plan):
        """Ann and Ben, in a game that has begun."""
        ann = self.new_room(game, ["you", "friend"], **plan)
        ben = Person(self, ann.room_id)
        ben.send("sit", seat=1, name="Ben")
        for person in (ben, ann):
            person.send("ready")
        for person in (ben, ann):
            person.until(lambda person=person: person.room["play"])
        return ann, ben

    def socket(self, room_id, **keywords):
        address = f"ws://127.0.0.1:{self.port}/room/{room_id}/socket"
        return connect(address, proxy=None, open_timeout=PATIENCE, close_timeout=0, **keywords)


def new_secret():
    return secrets.token_hex(16)


class Person:
    """Keeps what a page would know, as far as it has read.

    They are away until they say otherwise, so that a game with a tick waits for the test.
    """

    everyone = contextlib.ExitStack()

    def __init__(self, server, room_id, secret=None):
        self.server, self.room_id, self.secret = server, room_id, secret or new_secret()
        self.heard = []
        self.room = self.frame = self.clocks = None
        self.connect()

    def connect(self):
        self.socket = Person.everyone.enter_context(
            self.server.socket(self.room_id, max_queue=None)
        )
        self.send("hello", secret=self.secret, is_away=True)
        self.next("room")

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def send_move(self, text, **fields):
        usual = {"line": self.line, "number": self.frame["number"], "seat": [*self.seats, 0][0]}
        self.send("move", move=text, **usual | fields)

    def move(self, text):
        """Plays a move once it is this person's turn, and waits until it has been played."""
        self.until(lambda: set(self.seats) & set(self.frame["toMove"]))
        self.send_move(text)
        self.next("update")

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "room":
            self.room, self.seats = message["room"], message["seats"]
        elif message["type"] == "game":
            self.frame, self.game_id = message["frame"], message["id"]
        elif message["type"] == "update":
            self.frame = patched(self.frame, message["update"]["patch"])
        if message["type"] in ("game", "update"):
            self.line, self.clocks = message["line"], message["clocks"]
        return message

    def next(self, kind):
        while (message := self.read())["type"] != kind:
            assert message["type"] != "refused", message
        return message

    def until(self, is_so):
        while not is_so():
            assert (message := self.read())["type"] != "refused", message

    def refusal(self):
        return self.next("refused")["reason"]

    def catch_up(self):
        """Reads all that the server has sent before now."""
        self.send("ping")
        self.next("pong")


def patched(old, patch):
    """RFC 7386, as the browser applies it."""
    if not isinstance(patch, dict):
        return patch
    result = dict(old) if isinstance(old, dict) else {}
    for key, value in patch.items():
        result[key] = patched(result.get(key), value)
    return {key: value for key, value in result.items() if value is not None}
