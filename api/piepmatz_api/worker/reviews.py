"""Working out reviews, one at a time, in a searching process that gives way to live games between pieces."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import TypeVar

from piepmatz_api.core.context import Context
from piepmatz_api.features.reviews import working
from piepmatz_api.worker.bots import give_way
from piepmatz_api.worker.loops import surviving
from piepmatz_api.worker.thinking import Searcher
from piepmatz_engine.match.events import Event
from piepmatz_engine.reviews import Review, review_log

# New reviews are signalled. Lapsed leases and lost signals are found by polling this often.
_POLL_SECONDS = 2
# Starting the process takes a second or two, and keeping it takes memory.
_IDLE_SECONDS = 600

T = TypeVar("T")


class _Stopping(Exception):
    pass


def run_reviews(ctx: Context) -> None:
    last_used = time.monotonic()
    with closing(Searcher()) as searcher, ctx.wakeups.watch(working.QUEUE_TOPIC) as alarm:
        while not ctx.wakeups.closed.is_set():
            alarm.clear()
            with surviving("reviews"):
                if working.work_out_next(ctx, partial(work_out, ctx, searcher)):
                    last_used = time.monotonic()
                    continue
            if time.monotonic() - last_used > _IDLE_SECONDS:
                searcher.close()
            alarm.wait(_POLL_SECONDS)


def work_out(
    ctx: Context, searcher: Searcher, log: Sequence[Event], keep_lease: Callable[[], None]
) -> Review | None:
    """None if the worker is stopping."""

    def go_on() -> bool:
        keep_lease()
        return not ctx.wakeups.closed.is_set()

    def run(piece: Callable[[], T]) -> T:
        give_way(ctx)
        if not go_on() or (result := searcher.run(piece, go_on)) is None:
            raise _Stopping
        return result

    try:
        return review_log(log, run)
    except _Stopping:
        return None
    except Exception:
        searcher.close()  # it has died, or still owes the reply to a piece
        raise
