"""gunicorn's gevent worker, made to stop as soon as the requests in flight are answered."""

import os
import time
from functools import partial
from typing import Any

import gevent
from gevent.event import Event
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.workers.ggevent import GeventWorker

from piepmatz_api.app import start_serving, stop_waiting

# How long an idle connection is kept when stopping, for a request that is already on its way.
_LINGER_SECONDS = 0.5


class WebWorker(GeventWorker):  # type: ignore[misc]
    """The stock worker notices a signal a second late, and then waits for parked polls and idle clients."""

    alive: bool

    def init_process(self) -> None:
        self._in_flight = 0
        self._told_to_stop = Event()
        super().init_process()

    def run(self) -> None:
        start_serving(self.wsgi)
        connections = Pool(self.worker_connections)
        (listener,) = self.sockets
        listener.setblocking(True)
        server = StreamServer(listener, handle=partial(self.handle, listener), spawn=connections)
        if self.cfg.workers > 1:
            server.max_accept = 1  # or one worker takes a whole burst of connections
        server.start()

        while self.alive and os.getppid() == self.ppid:
            self.tmp.notify()
            self._told_to_stop.wait(1)

        self.alive = False
        server.stop_accepting()
        gevent.sleep(0.01)  # a connection that was just accepted still asks the listener for its address
        server.close()
        stop_waiting(self.wsgi)
        connections.join(_LINGER_SECONDS)
        deadline = time.monotonic() + self.cfg.graceful_timeout
        while self._in_flight and time.monotonic() < deadline:
            self.tmp.notify()
            gevent.sleep(0.02)

    def handle_request(self, *arguments: Any) -> None:
        self._in_flight += 1
        try:
            super().handle_request(*arguments)
        finally:
            self._in_flight -= 1

    def handle_exit(self, *_: object) -> None:
        self.alive = False
        gevent.get_hub().loop.run_callback_threadsafe(self._told_to_stop.set)
