"""Fixed-window counters. `network` is an address, or a quota's subject such as a player's id."""

from datetime import datetime, timedelta

from sqlalchemy import Column, Index, Integer, Table, Text, case, delete, select, tuple_, update
from sqlalchemy.dialects.postgresql import insert

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.tables import Time, metadata

attempts = Table(
    "attempts",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("network", Text, primary_key=True),
    Column("used", Integer, nullable=False),
    Column("expires_at", Time, nullable=False),
    Index("attempts_by_expiry", "expires_at"),
)


def take(
    connection: Connection, kind: str, network: str, most: int, now: datetime, period: timedelta
) -> datetime | None:
    """Counts one more and returns None; or, if `most` are used, returns when the period ends."""
    expired = attempts.c.expires_at <= now
    statement = (
        insert(attempts)
        .values(kind=kind, network=network, used=1, expires_at=now + period)
        .on_conflict_do_update(
            index_elements=["kind", "network"],
            set_={
                "used": case((expired, 1), else_=attempts.c.used + 1),
                "expires_at": case((expired, now + period), else_=attempts.c.expires_at),
            },
            where=expired | (attempts.c.used < most),
        )
    )
    if connection.scalar(statement.returning(attempts.c.used)):
        return None
    return connection.scalar(select(attempts.c.expires_at).filter_by(kind=kind, network=network)) or now


def used(connection: Connection, kind: str, network: str, now: datetime) -> int:
    current = select(attempts.c.used).filter_by(kind=kind, network=network).where(attempts.c.expires_at > now)
    return connection.scalar(current) or 0


def give_back(connection: Connection, kind: str, network: str) -> None:
    theirs = update(attempts).filter_by(kind=kind, network=network)
    connection.execute(theirs.where(attempts.c.used > 0).values(used=attempts.c.used - 1))


def sweep(connection: Connection, now: datetime, batch: int) -> int:
    key = (attempts.c.kind, attempts.c.network)
    old = select(*key).where(attempts.c.expires_at <= now).limit(batch).with_for_update(skip_locked=True)
    return connection.execute(delete(attempts).where(tuple_(*key).in_(old))).rowcount
