"""A worker's side of the queue: claiming a review, keeping its lease, and storing the result."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import TypeAlias

from piepmatz_api.core.context import Context
from piepmatz_api.core.errors import DatabaseUnavailable
from piepmatz_api.features.games.store.log import read_entries, replay_entries
from piepmatz_api.features.reviews import store
from piepmatz_engine.match.events import Event
from piepmatz_engine.reviews import Review

QUEUE_TOPIC = "reviews"
LEASE = timedelta(seconds=30)
#: After a failure, the pause is this, and doubles with each further one up to about a day.
FIRST_PAUSE = timedelta(seconds=10)
_MOST_DOUBLINGS = 13

#: Gets a game's log, and a function that keeps the lease if it is called every few seconds.
#: None hands the job back at once.
WorkOut: TypeAlias = Callable[[Sequence[Event], Callable[[], None]], Review | None]


def review_topic(game_id: str) -> str:
    return f"review{game_id}"


def work_out_next(ctx: Context, work_out: WorkOut) -> bool:
    """Returns whether a review was due. No connection is held while it is worked out."""
    with ctx.database.connection() as connection:
        job = store.claim(connection, ctx.now(), ctx.now() + LEASE)
    if job is None:
        return False
    try:
        review = work_out(_log(ctx, job.game_id), _Lease(ctx, job.game_id).keep)
    except DatabaseUnavailable:
        raise
    except Exception as error:
        pause = FIRST_PAUSE * 2 ** min(job.failures, _MOST_DOUBLINGS)
        with ctx.database.connection() as connection:
            store.make_due(connection, job.game_id, ctx.now() + pause, failed=True)
        error.add_note(f"in the review of game {job.game_id}")
        raise
    with ctx.database.transaction() as connection:
        if review is None:
            store.make_due(connection, job.game_id, ctx.now())
        else:
            store.finish(connection, job.game_id, review)
            ctx.notify(connection, [review_topic(job.game_id)])
    return True


def _log(ctx: Context, game_id: str) -> list[Event]:
    with ctx.database.connection() as connection:
        entries = read_entries(connection, game_id)
    replay_entries(game_id, entries)  # refuses a log with a gap, whose versions would be off
    return [entry.event for entry in entries]


class _Lease:
    def __init__(self, ctx: Context, game_id: str) -> None:
        self._ctx, self._game_id, self._since = ctx, game_id, ctx.now()

    def keep(self) -> None:
        if (now := self._ctx.now()) - self._since >= LEASE / 3:
            with self._ctx.database.connection() as connection:
                store.make_due(connection, self._game_id, now + LEASE)
            self._since = now
