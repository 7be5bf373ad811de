"""A piece of network on loopback that can be cut, or go silent."""

import asyncio
import threading
from contextlib import AbstractContextManager


class Wires(AbstractContextManager):
    """Relays TCP, in a thread of its own."""

    def __init__(self):
        self.ends = set()
        self.drops_requests = self.drops_responses = False
        self._listeners = []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def to(self, port):
        """A new port that leads to the given one."""
        listener = self._run(self._loop.create_server(lambda: _Near(self, port), "127.0.0.1", 0))
        self._listeners.append(listener)
        return listener.sockets[0].getsockname()[1]

    def lose_responses(self):
        """Requests still arrive and take effect."""
        self.drops_responses = True

    def silence(self):
        """Connections are accepted and stay open, but nothing gets through."""
        self.drops_requests = self.drops_responses = True

    def cut(self):
        """Breaks every connection. New ones work."""
        self._run(self._cut())

    def __exit__(self, *_):
        for listener in self._listeners:
            self._loop.call_soon_threadsafe(listener.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _cut(self):
        while self.ends:
            for end in list(self.ends):
                end.transport.abort()
            await asyncio.sleep(0)
        self.drops_requests = self.drops_responses = False
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)


class _End(asyncio.Protocol):
    def __init__(self, wires, other=None):
        self.wires, self.other = wires, other

    def connection_made(self, transport):
        self.transport = transport
        self.wires.ends.add(self)

    def connection_lost(self, _):
        self.wires.ends.discard(self)
        if self.other:
            self.other.transport.close()

    def pass_on(self, data):
        if not self.other.transport.is_closing():
            self.other.transport.write(data)


class _Far(_End):
    def data_received(self, data):
        if not self.wires.drops_responses:
            self.pass_on(data)


class _Near(_End):
    def __init__(self, wires, port):
        super().__init__(wires)
        self._port = port
        # What arrives before the far end is connected. Early releases of Python 3.11 ignore a
        # `pause_reading` in `connection_made`.
        self._early = b""

    def connection_made(self, transport):
        super().connection_made(transport)
        self._connecting = asyncio.ensure_future(self._connect())

    def data_received(self, data):
        if self.wires.drops_requests:
            return
        if self.other:
            self.pass_on(data)
        else:
            self._early += data

    async def _connect(self):
        try:
            _, self.other = await asyncio.get_running_loop().create_connection(
                lambda: _Far(self.wires, self), "127.0.0.1", self._port
            )
        except OSError:
            self.transport.abort()
            return
        self.pass_on(self._early)
        if self.transport.is_closing():
            self.other.transport.close()
