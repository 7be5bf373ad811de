"""Reading a game's review. The first to ask for it puts it in the queue."""

import math
from datetime import timedelta
from functools import partial

from piepmatz_api.core import signals
from piepmatz_api.core.context import Context
from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.transactions import transaction
from piepmatz_api.core.errors import Unavailable
from piepmatz_api.features.accounts.callers import Caller
from piepmatz_api.features.games.access import read_as_viewer
from piepmatz_api.features.games.live import long_poll, topics_for
from piepmatz_api.features.limits import quotas
from piepmatz_api.features.limits.quotas import Quota
from piepmatz_api.features.limits.request_state import current_request
from piepmatz_api.features.limits.waiters import Waiter
from piepmatz_api.features.reviews import store
from piepmatz_api.features.reviews.working import QUEUE_TOPIC, review_topic
from piepmatz_engine.match.guards import finished_game
from piepmatz_engine.reviews import Review

REVIEWS = Quota("review", 100, timedelta(hours=1), "new reviews this hour")
#: A review queues as if it had been asked for this much later, for each that its reader has had this hour.
#: So whoever asks for many waits behind those who ask for few, but not for ever, and not on an idle server.
HANDICAP = timedelta(seconds=10)
#: After so many failures, readers are told.
_FAILURES_KEPT_QUIET = 3
_NO_LIMIT = 2**31 - 1


def await_review(ctx: Context, caller: Caller, game_id: str, wait: float = 0) -> Review | None:
    """None while it is being worked out. It is for whoever may see the game's record."""
    read = partial(_read_or_request, ctx, caller, game_id)
    if not wait:
        return read()
    return long_poll(ctx, Waiter(), topics_for(caller, review_topic(game_id)), wait, read, bool)


def _read_or_request(ctx: Context, caller: Caller, game_id: str) -> Review | None:
    with ctx.database.connection() as connection:
        match, player_id, _ = read_as_viewer(ctx, connection, caller, game_id)
        finished_game(match)
        if (entry := store.get(connection, game_id)) is None:
            request = current_request.get()
            _request(ctx, connection, game_id, player_id or (request.network if request else ""))
            return None
    if entry.due_at and entry.failures >= _FAILURES_KEPT_QUIET:
        seconds = max(1, math.ceil((entry.due_at - ctx.now()).total_seconds()))
        raise Unavailable("the server has failed to work out this review, and will try again", seconds)
    return entry.review


def _request(ctx: Context, connection: Connection, game_id: str, reader: str) -> None:
    # With rate limits off, the count still orders the queue.
    quota = REVIEWS if ctx.settings.rate_limits else REVIEWS._replace(most=_NO_LIMIT)
    with transaction(connection):
        if store.add(connection, game_id, now := ctx.now()):
            quotas.spend(ctx, connection, quota, reader)
            store.set_turn(connection, game_id, now + HANDICAP * quotas.used(ctx, connection, quota, reader))
            ctx.notify(connection, [QUEUE_TOPIC], signals.DUE)
