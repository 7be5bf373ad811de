"""A bot choosing its move. The search runs in processes of its own, which yield to everything else."""

import multiprocessing
import os
import random
import signal
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from piepmatz_engine import Move, SeenEvent, View
from piepmatz_engine.bots import make_bot


def think(level: str, view: View, events: tuple[SeenEvent, ...], seconds: float | None = None) -> Move:
    # A new generator is seeded by the system, and so owes nothing to the deal's secret.
    return make_bot(level, seconds=seconds, clock=time.monotonic).choose(view, events, random.Random())


class Searcher:
    """One searching process. It is started on first use, and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def think(self, level: str, view: View, events: tuple[SeenEvent, ...], seconds: float) -> Move | None:
        """None if the process died over it."""
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_settle_in)
        try:
            return self._pool.submit(think, level, view, events, seconds).result()
        except BrokenProcessPool:
            self.close()
            return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()
            self._pool = None


def _settle_in() -> None:
    os.nice(19)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A pool's processes would otherwise wait for ever for a parent that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
