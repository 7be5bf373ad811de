"""How far the background workers are behind."""

from typing import get_args

from piepmatz_api.core.context import Context
from piepmatz_api.core.errors import DatabaseUnavailable
from piepmatz_api.core.metrics import Backlog, Lag
from piepmatz_api.features.alerts import upkeep
from piepmatz_api.features.games.store import due, outages
from piepmatz_api.features.games.store.projections import Lane
from piepmatz_api.features.reviews import store as reviews


def measure(ctx: Context) -> Lag:
    now = ctx.now()
    try:
        with ctx.database.connection() as connection:
            lanes = {lane: due.backlog(connection, lane, now) for lane in get_args(Lane)}
            lanes |= upkeep.backlog(connection, now)
            lanes["review"] = reviews.backlog(connection, now)
            beat = outages.last_beat(connection)
    except DatabaseUnavailable:
        return Lag({})
    backlogs = {
        lane: Backlog(count, (now - (due_at or now)).total_seconds())
        for lane, (count, due_at) in lanes.items()
    }
    return Lag(backlogs, max(0.0, (now - beat).total_seconds()) if beat else None)
