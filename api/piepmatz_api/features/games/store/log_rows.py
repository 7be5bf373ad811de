"""A log as it is stored: a row for each event, or one compressed row for all of a game that is over."""

import bz2
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from typing import NamedTuple

import msgspec
from sqlalchemy import Executable, Text, bindparam, cast, null, select, union_all

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.errors import UnreadableGame
from piepmatz_api.features.games.store.tables import events, packed_logs

END = 2**31 - 1

# One statement sees either the rows or the pack that replaces them, whenever that commits.
_READ: Executable = union_all(
    select(events.c.version, events.c.time, events.c.turn, events.c.type, cast(events.c.data, Text), null())
    .where(events.c.game_id == bindparam("game_id"))
    .where(events.c.version > bindparam("after"), events.c.version <= bindparam("up_to")),
    select(packed_logs.c.version, null(), null(), null(), null(), packed_logs.c.log)
    .where(packed_logs.c.game_id == bindparam("game_id"))
    .where(packed_logs.c.version > bindparam("after")),
).order_by("version")
_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


class _Pack(msgspec.Struct):
    """Kept for good, so every later release must read this. Columns compress better than rows.

    An event's version is its place.
    """

    #: Microseconds since the event before, and for the first since 1970.
    gaps: list[int]
    turns: list[int]
    #: Each one's type and data.
    events: list[tuple[str, msgspec.Raw]]


class Row(NamedTuple):
    version: int
    time: datetime
    turn: int
    type: str
    #: JSON, as it was stored: packing adds none of the fields that events have gained since.
    data: str


def read_rows(connection: Connection, game_id: str, after: int = 0, up_to: int = END) -> list[Row]:
    """Events that came after the packing, such as the offer of a rematch, follow the pack's."""
    rows: list[Row] = []
    packed_to = 0
    found = connection.execute(_READ, {"game_id": game_id, "after": after, "up_to": up_to})
    for version, time, turn, name, data, log in found.all():
        if log is not None:
            rows, packed_to = unpack(game_id, log)[after:up_to], version
        elif version > packed_to:
            rows.append(Row(version, time.astimezone(UTC), turn, name, data))
    return rows


def pack(rows: Sequence[Row]) -> bytes:
    times = pairwise([_EPOCH, *(row.time for row in rows)])
    columns = _Pack(
        gaps=[(later - earlier) // _MICROSECOND for earlier, later in times],
        turns=[row.turn for row in rows],
        events=[(row.type, msgspec.Raw(row.data)) for row in rows],
    )
    return bz2.compress(msgspec.json.encode(columns))


def unpack(game_id: str, log: bytes) -> list[Row]:
    try:
        columns = msgspec.json.decode(bz2.decompress(log), type=_Pack)
        listed = zip(accumulate(columns.gaps), columns.turns, columns.events, strict=True)
        return [
            Row(version, _EPOCH + time * _MICROSECOND, turn, name, str(data, "utf-8"))
            for version, (time, turn, (name, data)) in enumerate(listed, start=1)
        ]
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise UnreadableGame(game_id, error) from None
