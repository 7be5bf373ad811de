"""Receipts: what the request behind each idempotency key did, so that a retry gets the same response.

A receipt points to what was made, such as a game and its versions. It holds no response and no name.
"""

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, Index, LargeBinary, Table, Text, delete, select, tuple_, update
from sqlalchemy.dialects.postgresql import insert

from piepmatz_api.core.context import Context
from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.tables import Id, Time, metadata
from piepmatz_api.core.errors import Conflict, KeyReused
from piepmatz_api.core.sweeping import BATCH, sweep_all

LIFETIME = timedelta(hours=24)
_HASH_BYTES = 16

# No foreign key: checking one would lock the player's row on every move.
receipts = Table(
    "receipts",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("key", LargeBinary, primary_key=True),
    Column("fingerprint", LargeBinary, nullable=False),
    Column("created_at", Time, nullable=False),
    Column("pointer", Text, nullable=False),
    Index("receipts_by_age", "created_at"),
)
_ADD = insert(receipts).on_conflict_do_nothing().returning(receipts.c.key)


class Receipt(NamedTuple):
    player_id: str
    key: bytes
    fingerprint: bytes
    created_at: datetime
    pointer: str


@dataclass(slots=True)
class Key:
    """One request's idempotency key."""

    value: str
    #: A SHA-256 of the request, to tell a retry from a reuse of the key.
    fingerprint: bytes
    #: Set once the request has turned out to be a retry.
    replayed: bool = False

    @property
    def hash(self) -> bytes:
        """What is stored, so that a long key takes no more room than a short one."""
        return hashlib.sha256(self.value.encode()).digest()[:_HASH_BYTES]

    def receipt(self, player_id: str, now: datetime, pointer: str) -> Receipt:
        return Receipt(player_id, self.hash, self.fingerprint[:_HASH_BYTES], now, pointer)


def find(connection: Connection, player_id: str, key: Key) -> Receipt | None:
    row = connection.execute(select(receipts).filter_by(player_id=player_id, key=key.hash)).first()
    return Receipt(*row) if row else None


def is_retry(connection: Connection, key: Key, receipt: Receipt, now: datetime) -> bool:
    """Whether this request made the receipt. Removes an expired one, and refuses a key that is reused."""
    same = {"player_id": receipt.player_id, "key": receipt.key, "created_at": receipt.created_at}
    if receipt.created_at <= now - LIFETIME:
        connection.execute(delete(receipts).filter_by(**same))
        return False
    if receipt.fingerprint != key.fingerprint[:_HASH_BYTES]:
        raise KeyReused("this Idempotency-Key was used for another request; make a new key for each")
    # A row lock is a write, so this returns only once a synchronous standby has the receipt too.
    connection.execute(select(receipts.c.key).filter_by(**same).with_for_update(read=True, key_share=True))
    key.replayed = True
    return True


def add(connection: Connection, receipt: Receipt) -> None:
    """Waits for a transaction that holds the same key, and raises `Conflict` if that commits."""
    if connection.scalar(_ADD, receipt._asdict()) is None:
        raise Conflict


def set_pointer(connection: Connection, receipt: Receipt, pointer: str) -> None:
    row = update(receipts).filter_by(player_id=receipt.player_id, key=receipt.key)
    connection.execute(row.values(pointer=pointer))


def erase_player(ctx: Context, connection: Connection, player_id: str) -> None:
    """Deletes a batch, so that erasing takes a bounded time. Any others expire within a day."""
    _delete(connection, receipts.c.player_id == player_id, BATCH)


def sweep_receipts(ctx: Context) -> None:
    with ctx.database.connection() as connection:
        sweep_all(connection, _delete, receipts.c.created_at < ctx.now() - LIFETIME)


def _delete(connection: Connection, condition: ColumnElement[bool], batch: int) -> int:
    key = (receipts.c.player_id, receipts.c.key)
    chosen = select(*key).where(condition).limit(batch).with_for_update(skip_locked=True)
    return connection.execute(delete(receipts).where(tuple_(*key).in_(chosen))).rowcount
