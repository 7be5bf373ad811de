"""What alerts need to know of a player's turns."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import ARRAY, Select, any_, bindparam, func, select

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.tables import Id
from piepmatz_api.features.games.store.log_rows import read_rows
from piepmatz_api.features.games.store.tables import games, seats

_AWAITED = (
    select(games.c.game_id)
    .join_from(seats, games, seats.c.game_id == games.c.game_id)
    .where(seats.c.ended_at.is_(None), seats.c.player_id == any_(games.c.awaited))
)
_COUNTS = (
    _AWAITED.with_only_columns(seats.c.player_id, func.count())
    .where(seats.c.player_id == any_(bindparam("ids", type_=ARRAY(Id))))
    .group_by(seats.c.player_id)
)


def games_awaiting(player_id: str) -> Select[str]:
    return _AWAITED.where(seats.c.player_id == player_id)


def count_awaiting(connection: Connection, player_ids: Collection[str]) -> dict[str, int]:
    """How many games wait for each. A player with none is missing."""
    return {row[0]: row[1] for row in connection.execute(_COUNTS, {"ids": list(player_ids)})}


def end_of_turn(connection: Connection, game_id: str, turn: int) -> datetime | None:
    return next((row.time for row in reversed(read_rows(connection, game_id)) if row.turn == turn), None)
