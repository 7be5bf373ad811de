"""Packing the log of a game that ended a while ago into one compressed row."""

from datetime import timedelta
from functools import partial

import structlog

from piepmatz_api.core import metrics
from piepmatz_api.core.changes import GameChange
from piepmatz_api.core.context import Context, Write
from piepmatz_api.core.errors import DatabaseUnavailable
from piepmatz_api.features.games.store import packs

log = structlog.get_logger()

#: How many games a worker packs between two pauses, so that a backlog leaves time for its other work.
BATCH = 10
RETRY_AFTER = timedelta(hours=1)


def on_game_changed(ctx: Context, change: GameChange) -> Write | None:
    if not change.after.is_over or (change.before and change.before.is_over):
        return None
    return partial(packs.enqueue, game_id=change.after.id, ended_at=change.now)


def pack_due(ctx: Context) -> int:
    """Packs a batch, and returns how many games it took. Workers can share the list."""
    taken = 0
    while taken < BATCH and not ctx.wakeups.closed.is_set() and _pack_next(ctx):
        taken += 1
    return taken


def _pack_next(ctx: Context) -> bool:
    now, game_id = ctx.now(), None
    try:
        with ctx.database.transaction() as connection:
            game_id = packs.take(connection, now - timedelta(seconds=ctx.settings.pack_after_seconds), now)
            if game_id is None:
                return False
            packs.pack(connection, game_id)
    except Exception as error:
        if game_id is None or isinstance(error, DatabaseUnavailable):
            raise
        log.exception("game_not_packed", game_id=game_id)
        metrics.PACKINGS.labels("failed").inc()
        with ctx.database.connection() as connection:
            packs.postpone(connection, game_id, now + RETRY_AFTER)
    else:
        metrics.PACKINGS.labels("packed").inc()
    return True
