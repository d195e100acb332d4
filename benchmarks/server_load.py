"""The server under load on loopback, held to one core. The load comes from another.

Name some of `chess`, `duels`, `worms` and `bots` to run only those.
"""

import asyncio
import contextlib
import gc
import json
import random
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Coroutine, Sequence
from pathlib import Path
from typing import Any

import httpx
import msgspec
import psutil
from websockets.asyncio.client import ClientConnection, connect

import quadcade
from benchmarks.measure import parser, report
from tests.web.serving import Served, new_secret

RIGHT_TURNS = ("north", "east", "south", "west")
TICK = 0.2
SETTLING = 10
"""Seconds over which the rooms open. Nothing is measured meanwhile."""


class Page:
    """As much of a page as the load needs."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.size = 0
        """The bytes of the last message."""

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def next(self, *kinds: str) -> Any:
        while True:
            text = await self.socket.recv(decode=False)
            message, self.size = msgspec.json.decode(text), len(text)
            if message["type"] in kinds:
                return message
            assert message["type"] != "refused" or "refused" in kinds, message


class Load:
    def __init__(self, server: Served, seconds: float) -> None:
        self.server = server
        self.process = psutil.Process(server.process.pid)
        self.seconds = seconds
        self.http = httpx.AsyncClient(trust_env=False, timeout=60)
        self.began = time.monotonic()
        self.rooms_made = 0

    @property
    def is_measuring(self) -> bool:
        return time.monotonic() > self.began + SETTLING

    @contextlib.asynccontextmanager
    async def room(
        self, seats: Sequence[str], people: int, **plan: object
    ) -> AsyncIterator[list[Page]]:
        """A new room with so many pages. The first of them take the free seats."""
        body = {"secret": new_secret(), "seats": seats, "plan": plan}
        room_id = (await self.http.post(f"{self.server.url}/rooms", json=body)).json()["id"]
        self.rooms_made += 1
        address = f"ws://127.0.0.1:{self.server.port}/room/{room_id}/socket"
        async with contextlib.AsyncExitStack() as sockets:
            pages = []
            for seat in range(people):
                opening = connect(address, proxy=None, ping_interval=None, max_queue=None)
                pages.append(page := Page(await sockets.enter_async_context(opening)))
                await page.send("hello", secret=new_secret())
                if seat < seats.count("friend"):
                    await page.send("sit", seat=seat, name=f"Player {seat}")
                    await page.send("ready")
            yield pages

    async def run(self, jobs: Sequence[Coroutine[Any, Any, None]]) -> list[float]:
        """Runs the jobs until the time is up, and returns the server's megabytes each second."""
        tasks, memory = [asyncio.create_task(job) for job in jobs], []
        await asyncio.sleep(SETTLING)
        self.process.cpu_percent()
        for _ in range(round(self.seconds)):
            await asyncio.sleep(1)
            memory.append(self.process.memory_info().rss / 1e6)
            for task in tasks:
                if task.done():
                    task.result()
        report("  the server's share of its core", f"{self.process.cpu_percent():.0f}%")
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await self.http.aclose()
        return memory


def scripts() -> list[list[str]]:
    """Games of 20 to 60 random moves that do not end by themselves."""
    games = (
        quadcade.play_match(quadcade.load("chess"), ["random"] * 2, seed=seed, max_moves=20 + seed)
        for seed in range(41)
    )
    return [list(map(str, each.moves)) for each in games if each.interruptions]


async def play_chess(load: Load, games: list[list[str]], seed: int, delays: list[float]) -> None:
    """One room after another, with clocks and a move a second. Each game ends in a resignation."""
    luck = random.Random(seed)
    await asyncio.sleep(luck.uniform(0, SETTLING - 2))
    due = time.monotonic()
    while True:
        async with load.room(["friend"] * 2, 2, game="chess", clock="5+3") as pages:
            for page in pages:
                line = (await page.next("game"))["line"]
            for number, move in enumerate(luck.choice(games)):
                await asyncio.sleep((due := due + 1) - time.monotonic())
                seat, sent = number % 2, time.monotonic()
                await pages[seat].send("move", line=line, number=number, seat=seat, move=move)
                await pages[1 - seat].next("update")
                if load.is_measuring:
                    delays.append(time.monotonic() - sent)
                await pages[seat].next("update")
            await pages[0].send("resign", line=line, seat=0)
            await pages[1].next("update")


async def steer(load: Load, page: Page, lateness: list[float]) -> None:
    """Turns at every tick, so that the snake circles until it starves. Then a rematch."""
    seat = line = None
    heard: list[float] = []
    while True:
        message = await page.next("room", "game", "update", "refused")
        now = time.monotonic()
        if message["type"] == "game":
            line, snakes, heard = message["line"], message["frame"]["state"]["snakes"], []
        elif message["type"] == "room" and message["seats"]:
            [seat], play = message["seats"], message["room"]["play"]
            if message["room"]["result"] and not message["room"]["seats"][seat]["is_ready"]:
                await page.send("ready")
            elif play and not play["is_paused"] and not heard:
                first_tick = now + play["countdown"]
        elif message["type"] == "update":
            number = message["update"]["patch"]["number"]
            # The countdown came a little late itself, so an earlier tick corrects it.
            first_tick = min(first_tick, now - TICK * (number - 1))
            heard.append(now)
            if load.is_measuring:
                lateness.append(now - first_tick - TICK * (number - 1))
            way = RIGHT_TURNS[(snakes[str(seat)]["heading"] + number) % 4]
            await page.send("move", line=line, number=number, seat=seat, move=way)


async def keep_awake(page: Page) -> None:
    while True:
        await page.send("ping")
        await asyncio.sleep(0.5)


async def play_duels(load: Load, seed: int, lateness: list[float]) -> None:
    await asyncio.sleep(random.Random(seed).uniform(0, SETTLING - 4))
    options = {"snakes": 4, "width": 19, "height": 19}
    async with load.room(["friend"] * 4, 4, game="snake", rules="duel", options=options) as pages:
        await asyncio.gather(
            *(steer(load, page, lateness) for page in pages), *map(keep_awake, pages)
        )


async def watch(load: Load, game: str, level: str, people: int, moves: list[Any]) -> None:
    """Games between computers. Each move is noted with its size, and how long it took to spread."""
    while True:
        async with load.room([level] * 2, people, game=game) as pages:
            for page in pages:
                await page.next("game")
            # The last to come has missed the first moves.
            update = {"patch": {}}
            while update["patch"].get("toMove") != []:
                update = (await pages[-1].next("update"))["update"]
                size = pages[-1].size
                for page in pages[:-1]:
                    while (await page.next("update"))["update"] != update:
                        pass
                if "step" in update:
                    moves.append((*update["step"]["moves"].values(), size))


def within(delays: Sequence[float], limit: float) -> str:
    cuts = statistics.quantiles(delays, n=100)
    share = sum(delay <= limit for delay in delays) / len(delays)
    return (
        f"{share:.2%} of {len(delays):,} within {1000 * limit:.0f} ms; median "
        f"{1000 * cuts[49]:.1f} ms, 99th percentile {1000 * cuts[98]:.1f} ms"
    )


async def chess(load: Load) -> None:
    delays: list[float] = []
    games = scripts()
    memory = await load.run([play_chess(load, games, seed, delays) for seed in range(500)])
    report("500 chess rooms: moves to the opponent", within(delays, 0.05))
    course = ", ".join(f"{each:.0f}" for each in memory[::-15][::-1])
    report(f"  MB every 15 s, as {load.rooms_made:,} rooms open", course)


async def duels(load: Load) -> None:
    lateness: list[float] = []
    await load.run([play_duels(load, seed, lateness) for seed in range(25)])
    report("25 duels of four: ticks at the players", within(lateness, 0.02))


async def worms(load: Load) -> None:
    moves: list[Any] = []
    await load.run([watch(load, "worms", "medium", 100, moves)])
    attacks = [size for move, size in moves if move.startswith(("fire", "drop"))]
    for kind, sizes in (("moves", [size for _, size in moves]), ("attacks", attacks)):
        result = f"median {statistics.median(sizes) / 1000:.1f} kB, most {max(sizes) / 1000:.1f} kB"
        report(f"Worms with 100 spectators: {len(sizes)} {kind}", result)


async def bots(load: Load) -> None:
    delays: list[float] = []
    games = scripts()
    thinking = [watch(load, game, "best", 1, []) for game in ["chess", "worms"] * 4]
    await load.run([*thinking, *(play_chess(load, games, seed, delays) for seed in range(100))])
    report("100 chess rooms, beside 8 in which `best` thinks", within(delays, 0.05))


WORK = {"chess": (chess, 140), "duels": (duels, 60), "worms": (worms, 80), "bots": (bots, 30)}


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("work", nargs="*", default=list(WORK))
    chosen = flags.parse_args()
    cores = psutil.Process().cpu_affinity()
    gc.disable()  # a collection here would be counted against the server
    for name in chosen.work:
        work, seconds = WORK[name]
        with tempfile.TemporaryDirectory() as folder:
            psutil.Process().cpu_affinity(cores[-1:])  # the server inherits this
            with contextlib.closing(Served(Path(folder))) as server:
                psutil.Process().cpu_affinity(cores[:-1] or cores)
                asyncio.run(work(Load(server, seconds if chosen.full else 20)))


if __name__ == "__main__":
    main()
