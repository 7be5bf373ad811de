"""Everything that a request about one game needs, read in one statement and so from one snapshot.

That matters for a retry: had it read its receipt before the first request committed and the game after,
it would be told that its own move had made it stale.
"""

from collections.abc import Collection
from dataclasses import dataclass

import msgspec
from sqlalchemy import bindparam, select, text

from piepmatz_api.core.changes import People
from piepmatz_api.core.db.pool import Connection, driver
from piepmatz_api.core.receipts import Receipt
from piepmatz_api.core.sanctions import Sanction
from piepmatz_api.features.accounts.store.tables import players
from piepmatz_api.features.games.store.log import read_snapshot
from piepmatz_api.features.games.store.tables import games
from piepmatz_engine.match.match import Match

_PEOPLE_DECODER = msgspec.json.Decoder(People)


def people_among(ids: str) -> str:
    """The SQL for `decode_people`, given that for an array of ids."""
    # One index lookup for each. Asked for `id = ANY (…)`, PostgreSQL scans a table of a few thousand players.
    return f"""(
        SELECT json_object_agg(
            id, json_build_array(name, away_until, wants_alerts, suspended_at IS NOT NULL, kind)
        )::text
        FROM unnest({ids}) AS wanted, LATERAL (SELECT * FROM players WHERE id = wanted LIMIT 1) AS person
    )"""


# Every move runs this, so it goes to the driver as plain SQL.
_READ = f"""
    SELECT me.id::text, me.suspended_at IS NOT NULL, me.suspension_reason, me.suspended_until,
           games.snapshot, games.changed::text,
           {people_among("games.player_ids || me.id")},
           receipts.fingerprint, receipts.created_at, receipts.pointer
    FROM (SELECT) AS always
    LEFT JOIN (tokens JOIN players AS me ON me.id = tokens.player_id) ON tokens.hash = %s
    LEFT JOIN games ON games.game_id = %s
    LEFT JOIN receipts ON receipts.player_id = me.id AND receipts.key = %s
"""
_PEOPLE = text(f"SELECT {people_among('CAST(:ids AS uuid[])')}")
_LOCK_PLAYERS = (
    select(players.c.id)
    .where(players.c.id.in_(bindparam("ids")))
    .order_by(players.c.id)
    .with_for_update(key_share=True)
)
_WITH_CODE = select(games.c.game_id).filter_by(invite_code=bindparam("code"))


@dataclass(slots=True)
class Reading:
    #: None with no token, or an unknown one.
    player_id: str | None
    suspension: Sanction | None
    match: Match | None
    #: The transaction that last wrote the game's row. A change to one of its players' accounts writes it too.
    stamp: str | None
    #: The game's players and the caller.
    people: People
    receipt: Receipt | None


def read(
    connection: Connection, game_id: str | None, token_hash: bytes | None, key: bytes | None = None
) -> Reading:
    [row] = driver(connection).repeat(_READ, (token_hash, game_id, key)).fetchall()
    player_id, suspended, reason, until, snapshot, stamp, people, fingerprint, created_at, pointer = row
    return Reading(
        player_id,
        Sanction(reason, until) if suspended else None,
        None if game_id is None or snapshot is None else read_snapshot(connection, game_id, snapshot),
        stamp,
        decode_people(people),
        Receipt(player_id, key, fingerprint, created_at, pointer) if key and fingerprint else None,
    )


def read_people(connection: Connection, player_ids: Collection[str], *, lock: bool = False) -> People:
    """With `lock`, changes to their accounts wait for the end of the transaction."""
    if lock:
        connection.execute(_LOCK_PLAYERS, {"ids": list(player_ids)})
    return decode_people(connection.scalar(_PEOPLE, {"ids": list(player_ids)}))


def decode_people(people: str | None) -> People:
    return _PEOPLE_DECODER.decode(people) if people else {}


def game_with_code(connection: Connection, invite_code: str) -> str | None:
    game_id: str | None = connection.scalar(_WITH_CODE, {"code": invite_code})
    return game_id
