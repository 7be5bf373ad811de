"""When the server was away. The workers keep a heartbeat, and a gap in it is an outage."""

from datetime import datetime, timedelta

from sqlalchemy import literal, select, text

from piepmatz_api.store.database import Connection
from piepmatz_api.store.tables import Time, heartbeat, outages
from piepmatz_engine.match.deadlines import Outage

#: Just under the shortest turn, and several beats long.
SHORTEST_OUTAGE = timedelta(seconds=4)

_BEAT = text("""
    WITH previous AS (
        SELECT seen_at FROM heartbeat FOR UPDATE
    ), outage AS (
        INSERT INTO outages (started_at, ended_at)
        SELECT seen_at, :now FROM previous WHERE seen_at < :gap_before
        ON CONFLICT DO NOTHING
    )
    INSERT INTO heartbeat (seen_at) SELECT greatest(:now, (SELECT seen_at FROM previous))
    ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at
""")


def beat(connection: Connection, now: datetime) -> None:
    connection.execute(_BEAT, {"now": now, "gap_before": now - SHORTEST_OUTAGE})


def last_beat(connection: Connection) -> datetime | None:
    seen_at: datetime | None = connection.scalar(select(heartbeat.c.seen_at))
    return seen_at


def since(connection: Connection, time: datetime, now: datetime) -> list[Outage]:
    """The outages that ended after `time`, and the gap that no beat has closed yet, if there is one."""
    closed = select(outages.c.started_at, outages.c.ended_at).where(outages.c.ended_at >= time)
    still_open = select(heartbeat.c.seen_at, literal(now, Time)).where(
        heartbeat.c.seen_at < now - SHORTEST_OUTAGE
    )
    return [Outage(*row) for row in connection.execute(closed.union_all(still_open))]
