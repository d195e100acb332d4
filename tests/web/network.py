"""A proxy on loopback that behaves like a real network: slow, and now and then broken.

To play through it: `python -m tests.web.network PORT` adds 100 ms to each round trip.
"""

import asyncio
import contextlib
import sys
import threading


class Network:
    def __init__(self, port, lag=0.0):
        self.lag = lag
        """Seconds there and back."""
        self.is_down = False
        """While it is, new connections fail."""
        self.loses_answers = False
        """While it does, what the server sends never arrives."""
        self.sockets_opened = 0
        self._port = port
        self._writers = set()
        self._dead = set()
        self._may_greet = asyncio.Event()
        self._may_greet.set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._join, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"

    def cut(self):
        """Closes every connection, and takes no new ones until `mend`."""
        self.is_down = True
        self._run(self._close_all())

    def mend(self):
        self.is_down = self.loses_answers = False

    def change(self):
        """As when a phone leaves the Wi-Fi: the open connections die, and neither end is told."""
        self._dead |= self._writers

    def hold_greetings(self):
        """From now on a new socket opens, but hears nothing more."""
        self._loop.call_soon_threadsafe(self._may_greet.clear)

    def let_greetings_go(self):
        self._loop.call_soon_threadsafe(self._may_greet.set)

    def close(self):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._run(self._end_tasks())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, job):
        return asyncio.run_coroutine_threadsafe(job, self._loop).result()

    async def _close_all(self):
        for writer in list(self._writers):
            writer.transport.abort()

    async def _end_tasks(self):
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _join(self, page_reader, page_writer):
        with contextlib.suppress(OSError), contextlib.closing(page_writer):
            if self.is_down:
                return
            reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers |= {writer, page_writer}
            await asyncio.gather(
                self._carry(page_reader, writer, is_answer=False),
                self._carry(reader, page_writer, is_answer=True),
            )

    async def _carry(self, reader, writer, is_answer):
        def deliver(data):
            if writer not in self._dead and not writer.is_closing():
                writer.write(data) if data else writer.close()

        with contextlib.suppress(OSError):
            while data := await reader.read(2**16):
                if not (is_answer and self.loses_answers):
                    self._loop.call_later(self.lag / 2, deliver, data)
                if data.startswith(b"HTTP/1.1 101"):
                    self.sockets_opened += 1
                    await self._may_greet.wait()
        await asyncio.sleep(self.lag / 2)
        deliver(b"")


if __name__ == "__main__":
    print(Network(int(sys.argv[1]), lag=0.1).url, flush=True)
    threading.Event().wait()
