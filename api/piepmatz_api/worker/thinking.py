"""A bot choosing its move. The search runs in processes of its own, which yield to everything else."""

import multiprocessing
import os
import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

from piepmatz_engine import Move, SeenEvent, View
from piepmatz_engine.bots import make_bot

#: How much longer than its thinking time a search is waited for. On a full machine it may hardly get to run.
GRACE_SECONDS = 2.0
#: The same for a process's first question to `master`, whose code is compiled then if it is not yet on disk.
COMPILING_SECONDS = 120.0
_NICENESS = 19
_STOP_POLL_SECONDS = 0.2

T = TypeVar("T")


def think(level: str, view: View, events: tuple[SeenEvent, ...], seconds: float | None = None) -> Move:
    # A new generator is seeded by the system, and so owes nothing to the deal's secret.
    return make_bot(level, seconds=seconds, clock=time.monotonic).choose(view, events, random.Random())


def think_in_full(level: str, view: View, events: tuple[SeenEvent, ...]) -> Move:
    """With no clock, the bot counts its work. The move is then the same on an idle machine and a busy one."""
    return make_bot(level).choose(view, events, random.Random(len(events)))


class Searcher:
    """One searching process. It is started on first use, and again if it dies."""

    def __init__(self) -> None:
        self._running: _Running | None = None

    def think(self, level: str, view: View, events: tuple[SeenEvent, ...], seconds: float) -> Move | None:
        """None if the process is late, or has died."""
        try:
            self._running = self._running or _Running()
            grace = GRACE_SECONDS
            if level == "master" and not self._running.has_master:
                grace, self._running.has_master = COMPILING_SECONDS, True
            return self._running.ask(partial(think, level, view, events, seconds), seconds + grace)
        except (EOFError, OSError):
            self.close()
            return None

    def think_in_full(
        self, level: str, view: View, events: tuple[SeenEvent, ...], stop: threading.Event
    ) -> Move | None:
        """As `run`, and None once `stop` is set."""
        return self.run(partial(think_in_full, level, view, events), lambda: not stop.is_set())

    def run(self, work: Callable[[], T], keep_waiting: Callable[[], bool]) -> T | None:
        """Waits however long it takes, or returns None once told not to. Raises if the process dies."""
        self._running = self._running or _Running()
        result = self._running.ask(work, 0)
        while result is None and keep_waiting():
            result = self._running.collect(_STOP_POLL_SECONDS)
        return result

    def close(self) -> None:
        if self._running:
            self._running.end()
            self._running = None


class _Running:
    def __init__(self) -> None:
        self._pipe, theirs = multiprocessing.Pipe()
        with theirs:
            self._process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs,))
            self._process.start()
        self._late = self.has_master = False

    def ask(self, question: Callable[[], T], timeout: float) -> T | None:
        if self._late:
            if not self._pipe.poll():
                return None
            self._pipe.recv()  # the late reply to an earlier request
        self._pipe.send(question)
        reply: T | None = self.collect(timeout)
        return reply

    def collect(self, timeout: float) -> Any:
        self._late = not self._pipe.poll(timeout)
        return None if self._late else self._pipe.recv()

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Connection) -> None:
    """Ends when the pipe closes, as it does however the worker ends."""
    _yield_the_processor()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(pipe.recv()())


def _yield_the_processor() -> None:
    os.nice(_NICENESS)
    # Linux may share the processor out by session first (sched(7), "autogroup"), and PostgreSQL or the web
    # workers may be in another. So this process takes a session of its own, and makes that one nice too.
    os.setsid()
    with suppress(OSError):
        for _ in range(10):
            with suppress(BlockingIOError):  # the kernel allows one such change in 100 ms
                Path("/proc/self/autogroup").write_text(str(_NICENESS))
                return
            time.sleep(0.1)
