"""Reading the event log, and the JSON that events and snapshots are stored as."""

from collections.abc import Iterable

import msgspec
from sqlalchemy import bindparam, select, update

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.transactions import in_transaction
from piepmatz_api.core.errors import UnreadableGame
from piepmatz_api.features.games.store.compressing import compress, expand
from piepmatz_api.features.games.store.log_rows import END, read_rows
from piepmatz_api.features.games.store.tables import games
from piepmatz_engine.match.events import EVENT_TYPES, Entry, PlayerJoined, RematchOffered
from piepmatz_engine.match.evolving import replay
from piepmatz_engine.match.match import Match

#: Raise it whenever `Match`, or anything in it, gains or loses a field or changes its meaning.
SNAPSHOT_FORMAT = 2


class _Header(msgspec.Struct):
    #: Release 0.1.0 wrote none.
    format: int = 0


_HEADER_DECODER = msgspec.json.Decoder(_Header)
_EVENT_DECODERS = {name: msgspec.json.Decoder(kind) for name, kind in EVENT_TYPES.items()}
_SNAPSHOT_DECODER = msgspec.json.Decoder(Match)
_DAMAGE = (msgspec.DecodeError, ValueError)

_UNLOCKED = select(games.c.game_id).filter_by(game_id=bindparam("game"), snapshot=bindparam("old"))
_REFRESH = (
    update(games)
    .where(games.c.game_id == _UNLOCKED.with_for_update(skip_locked=True).correlate(None).scalar_subquery())
    .values(snapshot=bindparam("new"))
)


def read_entries(connection: Connection, game_id: str, after: int = 0, up_to: int = END) -> list[Entry]:
    rows = read_rows(connection, game_id, after, up_to)
    try:
        return [
            Entry(version, time, turn, _EVENT_DECODERS[name].decode(data))
            for version, time, turn, name, data in rows
        ]
    except (KeyError, msgspec.DecodeError) as error:
        raise UnreadableGame(game_id, error) from None


def replay_log(connection: Connection, game_id: str, up_to: int = END) -> Match:
    return replay_entries(game_id, read_entries(connection, game_id, up_to=up_to))


def replay_entries(game_id: str, entries: Iterable[Entry]) -> Match:
    try:
        return replay(game_id, entries)
    except (ValueError, LookupError) as error:
        raise UnreadableGame(game_id, error) from None


def count_joins(connection: Connection, game_id: str, player_id: str) -> int:
    events = (entry.event for entry in read_entries(connection, game_id))
    return sum(isinstance(event, PlayerJoined) and event.player_id == player_id for event in events)


def count_rematch_offers(connection: Connection, game_id: str, seat: int) -> int:
    events = (entry.event for entry in read_entries(connection, game_id))
    return sum(isinstance(event, RematchOffered) and event.seat == seat for event in events)


def read_snapshot(connection: Connection, game_id: str, snapshot: str) -> Match:
    """A snapshot is only a cache, so the log is replayed in place of one that is damaged or outdated."""
    if match := decode_snapshot(snapshot):
        return match
    version = connection.execute(select(games.c.version).filter_by(game_id=game_id)).scalar_one()
    match = replay_log(connection, game_id, up_to=version)
    if match.version < version:
        raise UnreadableGame(game_id, LookupError("the log ends early"))
    # A finished game is not written again otherwise. In a transaction, this would break the lock order.
    if is_outdated(snapshot) and not in_transaction(connection):
        connection.execute(_REFRESH, {"game": game_id, "old": snapshot, "new": snapshot_json(match)})
    return match


def decode_snapshot(snapshot: str) -> Match | None:
    """None if it is damaged or outdated."""
    try:
        json = expand(snapshot)
        return (
            _SNAPSHOT_DECODER.decode(json) if _HEADER_DECODER.decode(json).format == SNAPSHOT_FORMAT else None
        )
    except _DAMAGE:
        return None


def is_outdated(snapshot: str) -> bool:
    """Whether a release with another `SNAPSHOT_FORMAT` wrote it."""
    try:
        return _HEADER_DECODER.decode(expand(snapshot)).format != SNAPSHOT_FORMAT
    except _DAMAGE:
        return False


def snapshot_json(match: Match) -> str:
    """The match's fields, with `format` in front."""
    json = f'{{"format":{SNAPSHOT_FORMAT},{msgspec.json.encode(match).decode().removeprefix("{")}'
    return compress(json) if match.is_over else json


def entries_json(entries: Iterable[Entry]) -> str:
    """One array for `json_to_recordset`, so that any number of events take one statement."""
    rows = [
        {
            "version": each.version,
            "turn": each.turn,
            "time": each.time,
            "type": each.event.type,
            "data": each.event,
        }
        for each in entries
    ]
    return msgspec.json.encode(rows).decode()
