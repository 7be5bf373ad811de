"""The outbox: alerts that were raised, and that no worker has turned into deliveries yet."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import msgspec
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Identity,
    Index,
    Table,
    Text,
    bindparam,
    delete,
    func,
    select,
    text,
)

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.tables import Id, Time, metadata

# No foreign key: checking one would have a move lock its players' rows after the game's.
outbox = Table(
    "alert_outbox",
    metadata,
    Column("id", BigInteger, Identity(), primary_key=True),
    Column("type", Text, nullable=False),
    Column("player_id", Id),
    Column("game_id", Id),
    Column("reference", Text, nullable=False),
    Column("raised_at", Time, nullable=False),
    Column("own_doing", Boolean, nullable=False, server_default="false"),
    Column("due_at", Time, nullable=False),
    Index("alert_outbox_due", "due_at", "id"),
)


class Alert(NamedTuple):
    """A new field needs a column with a default, for the rows that are queued during the upgrade."""

    type: str
    #: None for a request for a recovery code, which names only an address.
    player_id: str | None
    game_id: str | None
    #: Tells apart the alerts of one type in one game, such as which turn.
    reference: str
    raised_at: datetime
    #: Whether the player's own request caused it.
    own_doing: bool = False


_FIELDS = ", ".join(Alert._fields)
_ADD = text(f"""
    INSERT INTO alert_outbox ({_FIELDS}, due_at)
    SELECT {_FIELDS}, :due_at FROM json_populate_recordset(NULL::alert_outbox, CAST(:rows AS json))
""")
_IS_DUE = outbox.c.due_at <= bindparam("now")
_NEXT = select(outbox.c.id).where(_IS_DUE).order_by(outbox.c.due_at, outbox.c.id).limit(bindparam("most"))
_TAKE = (
    delete(outbox)
    .where(outbox.c.id == func.any(func.array(_NEXT.with_for_update(skip_locked=True).scalar_subquery())))
    .returning(outbox.c.id, *(outbox.c[name] for name in Alert._fields))
)


def add(connection: Connection, alerts: Sequence[Alert], due_at: datetime) -> None:
    rows = msgspec.json.encode([alert._asdict() for alert in alerts]).decode()
    connection.execute(_ADD, {"due_at": due_at, "rows": rows})


def take_due(connection: Connection, now: datetime, most: int) -> list[Alert]:
    """Removes the oldest and returns them. Call it in a transaction."""
    return [Alert(*row[1:]) for row in sorted(connection.execute(_TAKE, {"now": now, "most": most}))]


def backlog(connection: Connection, now: datetime) -> tuple[int, datetime | None]:
    """How many are due, and since when."""
    query = select(func.count(), func.min(outbox.c.due_at)).where(_IS_DUE)
    count, oldest = connection.execute(query, {"now": now}).one()
    return count, oldest


def sweep(connection: Connection, before: datetime, batch: int) -> int:
    old = select(outbox.c.id).where(outbox.c.raised_at < before).limit(batch)
    free = old.with_for_update(skip_locked=True)
    return connection.execute(delete(outbox).where(outbox.c.id.in_(free))).rowcount


def erase_player(connection: Connection, player_id: str) -> None:
    """A row that is locked is being taken by a worker."""
    theirs = select(outbox.c.id).filter_by(player_id=player_id).with_for_update(skip_locked=True)
    connection.execute(delete(outbox).where(outbox.c.id.in_(theirs)))
