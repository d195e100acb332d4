"""The server's addresses: pages, the data that they fetch, and the two things that they post."""

import asyncio
import io
from typing import Any

import segno
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from quadcade.browser.assets import entry
from quadcade.core import registry
from quadcade.core.errors import FileError, OptionError, RuleError
from quadcade.matches import record
from quadcade.matches.scene import player_name
from quadcade.matches.wording import game_label
from quadcade.storage.formats import FormatPart
from quadcade.web import limits, requests
from quadcade.web.address import Address
from quadcade.web.assets import Assets, look_path
from quadcade.web.directory import Directory
from quadcade.web.form import fields_of
from quadcade.web.hosted import HostedRoom
from quadcade.web.limits import FullError, RefusalError
from quadcade.web.pages import NEVER_CACHED, Pages
from quadcade.web.plan import game_of
from quadcade.web.replays import Replays
from quadcade.web.sockets import Sockets
from quadcade.web.store import FinishedGame

_FOR_EVER = "public, max-age=31536000, immutable"


class Site:
    def __init__(self, directory: Directory, address: Address) -> None:
        self._directory = directory
        self._address = address
        self._titles = {}
        for name in registry.names():
            try:
                entry(title := registry.title(name))
                self._titles[name] = title
            except OptionError as error:
                directory.services.warn(str(error))
        self._assets = Assets(list(self._titles.values()))
        self._replays = Replays()
        self._drawing = asyncio.Lock()  # pygame's fonts serve one thread at a time
        self._pages = Pages(address.prefix, self._assets)
        self.routes: list[BaseRoute] = [
            Route("/", self.home),
            Route("/qr.svg", self.qr_code),
            Route("/new/{game}", self.setup),
            Route("/seats", self.seats, methods=["POST"]),
            Route("/rooms", self.new_room, methods=["POST"]),
            Route("/room/{room}", self.room),
            Route("/room/{room}/qr.svg", self.qr_code),
            WebSocketRoute("/room/{room}/socket", Sockets(directory).serve),
            Route("/live", self.projector),
            Route("/live.json", self.games_in_play),
            Route("/replay/{id}", self.replay),
            Route("/replay/{id}/moves.json", self.replay_data),
            Route("/replay/{id}/{file}", self.download),
            Route("/assets/{version}/{path:path}", self.asset),
        ]
        self.handlers: dict[Any, Any] = {
            HTTPException: self._error_page,
            **dict.fromkeys((RuleError, RefusalError, FileError, ClientDisconnect), _refusal),
        }

    async def home(self, request: Request) -> Response:
        return self._pages.render("home", titles=self._titles.values())

    async def setup(self, request: Request) -> Response:
        try:
            game = registry.load(
                request.path_params["game"], request.query_params.get("rules", "standard")
            )
            entry(game.title)
        except OptionError as error:
            raise HTTPException(404, str(error)) from None
        computers = self._directory.services.computers.of(game)
        return self._pages.render("setup", game=game, fields=fields_of(game), computers=computers)

    async def seats(self, request: Request) -> Response:
        """Checks a plan, and names its seats."""
        plan = requests.read(requests.PLAN, await _body(request))
        return JSONResponse({"seats": (await asyncio.to_thread(game_of, plan)).seats})

    async def new_room(self, request: Request) -> Response:
        room = await self._directory.create(requests.read(requests.NEW_ROOM, await _body(request)))
        return JSONResponse({"id": room.seating.id}, 201)

    async def room(self, request: Request) -> Response:
        room = await self._room(request)
        link = f"{self._address.url_for_friends(request.headers['host'])}/room/{room.seating.id}"
        is_shared = self._address.is_open or self._address.public
        return self._pages.render(
            "room", game=room.game, seating=room.seating, link=link, is_shared=is_shared
        )

    async def qr_code(self, request: Request) -> Response:
        link = self._address.url_for_friends(request.headers["host"])
        if request.path_params:
            link += f"/room/{(await self._room(request)).seating.id}"
        picture = io.BytesIO()
        segno.make_qr(link, mask=0).save(picture, "svg", border=3, light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def projector(self, request: Request) -> Response:
        return self._pages.render(
            "live", link=self._address.url_for_friends(request.headers["host"])
        )

    async def games_in_play(self, request: Request) -> Response:
        games = [
            {
                "id": room.seating.id,
                "label": game_label(room.game.name, room.game.rules),
                "players": [player_name(seat.name) for seat in room.seating.seats],
                "module": entry(room.game.title),
                "look": look_path(room.game),
            }
            for room in self._directory.public_games()
        ]
        return JSONResponse(games, headers=NEVER_CACHED)

    async def replay(self, request: Request) -> Response:
        played = record.decode(self._finished(request).record)
        game = await asyncio.to_thread(record.game_of, played)
        return self._pages.render(
            "replay",
            game=game,
            id=request.path_params["id"],
            players=[player_name(name) for name in played.players],
            format=FormatPart.of(game.title),
        )

    async def replay_data(self, request: Request) -> Response:
        return (await self._replays.for_page(self._finished(request))).response(request, "no-cache")

    async def download(self, request: Request) -> Response:
        game, file = self._finished(request), request.path_params["file"]
        name = record.decode(game.record).game
        part = FormatPart.of(registry.title(name))
        if file == "record.json":
            content, suffix = game.record, ".json"
        elif part and file == f"game{part.suffix}":
            content, suffix = (await self._replays.written(game, part)).encode(), part.suffix
        else:
            raise HTTPException(404)
        saved_as = f"{name}-{game.day}-{request.path_params['id']}{suffix}"
        headers = {"Content-Disposition": f'attachment; filename="{saved_as}"'}
        return Response(content, 200, headers, "application/octet-stream")

    async def asset(self, request: Request) -> Response:
        path = request.path_params["path"]
        if path not in self._assets:
            raise HTTPException(404)
        async with self._drawing:
            packed = await asyncio.to_thread(self._assets.get, path)
        is_current = request.path_params["version"] == self._assets.version
        return packed.response(request, _FOR_EVER if is_current else "no-store")

    async def _room(self, request: Request) -> HostedRoom:
        room = await self._directory.find(request.path_params["room"])
        if room is None:
            raise HTTPException(404, "There is no such room. It may have been idle for too long.")
        return room

    def _finished(self, request: Request) -> FinishedGame:
        game = self._directory.services.store.finished_game(request.path_params["id"])
        if game is None:
            raise HTTPException(404, "There is no such replay. A game gets one when it is over.")
        return game

    async def _error_page(self, request: Request, error: HTTPException) -> Response:
        if request.method == "POST":
            return JSONResponse({"reason": error.detail}, error.status_code)
        reason = "There is no such page." if error.detail == "Not Found" else error.detail
        return self._pages.render("error", error.status_code, reason=reason)


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.SETUP_BYTES:
            raise HTTPException(413, f"a set-up may have {limits.SETUP_BYTES // 1024} KiB at most")
    return bytes(body)


async def _refusal(request: Request, error: Exception) -> Response:
    return JSONResponse({"reason": str(error)}, 429 if isinstance(error, FullError) else 400)
