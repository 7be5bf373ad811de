"""The event log, its projections, and the record of outages."""

from typing import Any

from sqlalchemy import (
    ARRAY,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    SmallInteger,
    Table,
    Text,
    func,
    text,
)
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.types import UserDefinedType

from piepmatz_api.core.db.tables import Id, Time, metadata


class TransactionId(UserDefinedType[int]):
    cache_ok = True

    def get_col_spec(self, **_: object) -> str:
        return "xid8"


def _changed() -> Column[Any]:
    """The transaction that last changed the row, for `/v1/me/changes`."""
    return Column("changed", TransactionId, nullable=False, server_default=func.pg_current_xact_id())


# With `packed_logs`, the only truth about a game. Triggers refuse to change a row,
# and to delete one that is not in a pack.
events = Table(
    "events",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("turn", Integer, nullable=False),
    Column("time", Time, nullable=False),
    Column("type", Text, nullable=False),
    Column("data", JSONB, nullable=False),
)

# A game's events up to `version`, in place of their rows. A trigger refuses to change or delete a pack.
packed_logs = Table(
    "packed_logs",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("log", LargeBinary, nullable=False),
)

# The games that are over and have no pack yet.
unpacked_games = Table(
    "unpacked_games",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("ended_at", Time, nullable=False),
    Column("retry_at", Time),
    Index("unpacked_games_by_age", "ended_at"),
)

# A projection of the log: the snapshot, and copies of the parts of it that queries ask for.
games = Table(
    "games",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("invite_code", Text, nullable=False, unique=True),
    Column("lobby_rank", SmallInteger),
    # For filtering the public list, and so null in a private game.
    Column("rules", Text),
    Column("players", SmallInteger),
    Column("rated", Boolean),
    Column("player_ids", ARRAY(Id), nullable=False),
    Column("awaited", ARRAY(Id), nullable=False),
    Column("created_at", Time, nullable=False),
    Column("deadline", Time),
    Column("due_at", Time),
    Column("due_for", Text),
    _changed(),
    # JSON, but as text: the database never looks inside, so it need not parse it on every move.
    # Once the game is over, it is compressed.
    Column("snapshot", Text, nullable=False),
    Index(
        "games_in_lobby",
        "lobby_rank",
        "created_at",
        "game_id",
        postgresql_where=text("lobby_rank IS NOT NULL"),
    ),
    Index(
        "games_in_lobby_by_terms",
        "rules",
        "players",
        "rated",
        "lobby_rank",
        "created_at",
        "game_id",
        postgresql_where=text("lobby_rank IS NOT NULL"),
    ),
    Index("games_due", "due_for", "due_at", postgresql_where=text("due_at IS NOT NULL")),
)

# A projection: each player's games. It holds nothing that an ordinary move changes.
seats = Table(
    "seats",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    Column("role", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("ended_at", Time),
    _changed(),
    Index("seats_by_end", "player_id", "ended_at", "game_id"),
    Index("seats_open", "game_id", postgresql_where=text("ended_at IS NULL")),
    Index("seats_by_change", "player_id", "changed"),
)

heartbeat = Table(
    "heartbeat",
    metadata,
    Column("role", Text, primary_key=True, server_default="worker"),
    Column("seen_at", Time, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("ended_at", Time, primary_key=True),
    Column("started_at", Time, nullable=False),
)

# A row for each start of PostgreSQL. `changes.py` explains why it is unlogged.
server_runs = Table(
    "server_runs",
    metadata,
    Column("started_at", Time, primary_key=True),
    Column("id", Id, nullable=False, server_default=func.gen_random_uuid()),
    prefixes=["UNLOGGED"],
)
