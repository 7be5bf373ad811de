"""The games that wait to be packed, and replacing a log's rows with its pack."""

from datetime import datetime

from sqlalchemy import bindparam, delete, exists, or_, select, update
from sqlalchemy.dialects.postgresql import insert

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.features.games.store import log_rows
from piepmatz_api.features.games.store.log import decode_snapshot, replay_log, snapshot_json
from piepmatz_api.features.games.store.tables import events, games, packed_logs, unpacked_games

_ENQUEUE = insert(unpacked_games).on_conflict_do_nothing()
_TAKE = (
    select(games.c.game_id)
    .join_from(unpacked_games, games, unpacked_games.c.game_id == games.c.game_id)
    .where(unpacked_games.c.ended_at <= bindparam("ended_by"))
    .where(or_(unpacked_games.c.retry_at.is_(None), unpacked_games.c.retry_at <= bindparam("now")))
    .order_by(unpacked_games.c.ended_at)
    .limit(1)
    .with_for_update(skip_locked=True)
)


class CannotPack(Exception):
    pass


def enqueue(connection: Connection, game_id: str, ended_at: datetime) -> None:
    connection.execute(_ENQUEUE, {"game_id": game_id, "ended_at": ended_at})


def take(connection: Connection, ended_by: datetime, now: datetime) -> str | None:
    """The game that has waited longest. Any change to it waits for the end of the transaction."""
    game_id: str | None = connection.scalar(_TAKE, {"ended_by": ended_by, "now": now})
    return game_id


def postpone(connection: Connection, game_id: str, until: datetime) -> None:
    connection.execute(update(unpacked_games).filter_by(game_id=game_id).values(retry_at=until))


def pack(connection: Connection, game_id: str) -> None:
    """Call it in the transaction that took the game."""
    if not connection.scalar(select(exists().where(packed_logs.c.game_id == game_id))):
        _renew_snapshot(connection, game_id)
        _replace_rows(connection, game_id)
    connection.execute(delete(unpacked_games).filter_by(game_id=game_id))


def _renew_snapshot(connection: Connection, game_id: str) -> None:
    """An earlier release's is not compressed. A log that contradicts its game stays in rows, to be mended."""
    version, old = connection.execute(
        select(games.c.version, games.c.snapshot).filter_by(game_id=game_id)
    ).one()
    match = replay_log(connection, game_id)
    if not match.is_over or match.version != version or decode_snapshot(old) not in (None, match):
        raise CannotPack("the log does not lead to the game's row")
    if (new := snapshot_json(match)) != old:
        connection.execute(update(games).filter_by(game_id=game_id).values(snapshot=new))


def _replace_rows(connection: Connection, game_id: str) -> None:
    rows = log_rows.read_rows(connection, game_id)
    new = insert(packed_logs).values(game_id=game_id, version=len(rows), log=log_rows.pack(rows))
    stored = connection.execute(new.returning(packed_logs.c.log)).scalar_one()
    if log_rows.unpack(game_id, stored) != rows:
        raise CannotPack("the pack does not unpack to the same events")
    connection.execute(delete(events).filter_by(game_id=game_id))
