"""When to check whether a game's deadline is near.

A game has one row, which each turn overwrites. Most turns end before their reminder is due.
"""

from datetime import datetime

from sqlalchemy import Column, Index, Table, delete, literal, select
from sqlalchemy.dialects.postgresql import insert

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.tables import Id, Time, metadata
from piepmatz_api.features.games.store.turns import games_awaiting

reminders = Table(
    "reminders",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("due_at", Time, nullable=False),
    Index("reminders_due", "due_at"),
)

_NEW = insert(reminders)
_PUT = _NEW.on_conflict_do_update(index_elements=["game_id"], set_={"due_at": _NEW.excluded.due_at})


def put(connection: Connection, game_id: str, due_at: datetime) -> None:
    connection.execute(_PUT, {"game_id": game_id, "due_at": due_at})


def put_for_player(connection: Connection, player_id: str, now: datetime) -> None:
    """For the games that wait for this player and have none."""
    waiting = games_awaiting(player_id).add_columns(literal(now, Time)).order_by("game_id")
    connection.execute(insert(reminders).from_select(["game_id", "due_at"], waiting).on_conflict_do_nothing())


def take_due(connection: Connection, now: datetime) -> str | None:
    """Removes one that is due, and returns its game's id. Call it in a transaction."""
    due = select(reminders.c.game_id).where(reminders.c.due_at <= now).order_by(reminders.c.due_at).limit(1)
    statement = delete(reminders).where(
        reminders.c.game_id == due.with_for_update(skip_locked=True).scalar_subquery()
    )
    game_id: str | None = connection.scalar(statement.returning(reminders.c.game_id))
    return game_id


def due_at(connection: Connection, game_id: str) -> datetime | None:
    found: datetime | None = connection.scalar(select(reminders.c.due_at).filter_by(game_id=game_id))
    return found
