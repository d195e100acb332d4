"""The first visit to a room, in Chromium with an empty cache: what it fetches, and its frames."""

import contextlib
import shutil
import statistics
import tempfile
from pathlib import Path

import msgspec
from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import parser, report
from tests.web.serving import Served

ROOMS = {
    "2048": ("2048", ["hard"], {}),
    "a duel of four": ("snake", ["hard"] * 4, {"rules": "duel", "options": {"snakes": 4}}),
    "chess": ("chess", ["medium"] * 2, {"clock": "5+0"}),
    "Worms": ("worms", ["medium"] * 2, {}),
}
RUN_TASK, FRAME_CALLBACK = "RunTask", "FireAnimationFrame"


def visit(browser: Browser, link: str, seconds: float) -> tuple[float, list[dict[str, float]]]:
    """The kilobytes until the board shows, and the trace of each frame's task after that.

    That task has the script, style, layout and paint. Putting the pixels on the screen is left out.
    """
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page, sizes = context.new_page(), []
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda got: sizes.append(got["encodedDataLength"]))
        network.on(
            "Network.webSocketFrameReceived",
            lambda got: sizes.append(len(got["response"]["payloadData"])),
        )
        page.goto(link)
        page.locator("#board .stage[data-number]").wait_for()
        page.wait_for_timeout(500)
        fetched = sum(sizes) / 1000
        network.detach()
        browser.start_tracing(
            page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
        )
        page.wait_for_timeout(1000 * seconds)
        events = msgspec.json.decode(browser.stop_tracing())["traceEvents"]
    frames = [(each["tid"], each["ts"]) for each in events if each["name"] == FRAME_CALLBACK]
    tasks = [each for each in events if each["name"] == RUN_TASK and each["tid"] == frames[0][0]]
    return fetched, [
        task
        for task in tasks
        if any(0 <= start - task["ts"] <= task.get("dur", -1) for _, start in frames)
    ]


def main() -> None:
    seconds = 12 if parser(__doc__).parse_args().full else 5
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(Served(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for label, (game, seats, plan) in ROOMS.items():
            room_id = server.post_room(game, seats, **plan).json()["id"]
            fetched, frames = visit(browser, f"{server.url}/room/{room_id}", seconds)
            report(f"The first visit to {label}", f"{fetched:.0f} kB")
            for clock, field in (("processor time", "tdur"), ("time elapsed", "dur")):
                times = [frame[field] / 1000 for frame in frames]
                cuts = statistics.quantiles(times, n=100, method="inclusive")
                result = f"median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms"
                report(f"  {len(frames)} frames, {clock}", result)


if __name__ == "__main__":
    main()
