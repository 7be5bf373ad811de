"""Adding to a game's log. The game's version settles every race, on any number of nodes."""

from collections.abc import Sequence

import psycopg
from sqlalchemy import insert

from piepmatz_api.core.db.pool import Connection, driver
from piepmatz_api.core.errors import Conflict
from piepmatz_api.core.receipts import Receipt
from piepmatz_api.features.games.store.log import entries_json, snapshot_json
from piepmatz_api.features.games.store.projections import game_row, lane, put_seats
from piepmatz_api.features.games.store.tables import games
from piepmatz_engine.match.events import Entry
from piepmatz_engine.match.match import Match

# One statement, so it needs no BEGIN and COMMIT. If the game has moved on, `advanced` is empty and
# nothing is written. Every move runs this, so it goes to the driver as plain SQL.
_APPEND = """
    WITH advanced AS (
        UPDATE games
        SET version = %s, snapshot = %s, awaited = %s::uuid[], deadline = %s, due_at = %s, due_for = %s,
            changed = pg_current_xact_id()
        WHERE game_id = %s AND version = %s AND changed = coalesce(%s::xid8, changed)
        RETURNING game_id
    ), receipt AS (
        INSERT INTO receipts (player_id, key, fingerprint, created_at, pointer)
        SELECT new.*
        FROM advanced, (SELECT %s::uuid, %s::bytea AS key, %s::bytea, %s::timestamptz, %s::text) AS new
        WHERE new.key IS NOT NULL
    )
    INSERT INTO events (game_id, version, turn, time, type, data)
    SELECT game_id, new.*
    FROM advanced, json_to_recordset(%s::json)
        AS new (version integer, turn integer, time timestamptz, type text, data jsonb)
"""
_NO_RECEIPT = (None,) * len(Receipt._fields)


def append(
    connection: Connection,
    match: Match,
    entries: Sequence[Entry],
    stamp: str | None,
    receipt: Receipt | None = None,
) -> None:
    """Stores the entries that led to `match`, with its snapshot and the receipt.

    Raises `Conflict` if the game no longer has the version or the `stamp` that was read.
    """
    awaited = "{" + ",".join(match.awaited_players) + "}"
    game = (match.version, snapshot_json(match), awaited, match.deadline, match.due_at, lane(match))
    parameters = (
        *game,
        match.id,
        entries[0].version - 1,
        stamp,
        *(receipt or _NO_RECEIPT),
        entries_json(entries),
    )
    try:
        written = driver(connection).repeat(_APPEND, parameters).rowcount
    except psycopg.errors.UniqueViolation:
        raise Conflict from None
    if not written:
        raise Conflict


def insert_game(connection: Connection, match: Match) -> None:
    """Gives a new game its rows, at version 0, for the first append of the same transaction to advance."""
    connection.execute(insert(games), game_row(match) | {"version": 0})
    put_seats(connection, match)
