"""Tokens, of which only the hashes are kept."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.sanctions import Sanction
from piepmatz_api.features.accounts.store.tables import players, tokens


class TokenRow(NamedTuple):
    id: str
    player_id: str
    hash: bytes
    name: str | None
    created_at: datetime
    last_used_at: datetime | None
    origin: Sequence[str]


class Identity(NamedTuple):
    player_id: str
    token_id: str
    suspension: Sanction | None


_TOKEN = select(*(tokens.c[name] for name in TokenRow._fields))
_IDENTITY = (
    select(
        players.c.id,
        tokens.c.id,
        players.c.suspended_at,
        players.c.suspension_reason,
        players.c.suspended_until,
    )
    .join_from(tokens, players)
    .where(tokens.c.hash == bindparam("hash"))
)
_BEHIND = select(tokens.c.id).where(
    tokens.c.hash == bindparam("token"),
    tokens.c.last_used_at.is_(None) | (tokens.c.last_used_at < bindparam("time")),
)
_SET_LAST_USE = (
    update(tokens)
    .where(tokens.c.id.in_(_BEHIND.with_for_update(key_share=True, skip_locked=True)))
    .values(last_used_at=bindparam("time"))
    .returning(func.set_config("synchronous_commit", "off", True))
)


def _token(row: Sequence[Any]) -> TokenRow:
    """A token from before origins were recorded is its own origin."""
    token = TokenRow(*row)
    return token if token.origin else token._replace(origin=[token.id])


def identify(connection: Connection, token_hash: bytes) -> Identity | None:
    if (row := connection.execute(_IDENTITY, {"hash": token_hash}).first()) is None:
        return None
    player_id, token_id, suspended_at, reason, until = row
    return Identity(player_id, token_id, Sanction(reason, until) if suspended_at else None)


def add(connection: Connection, token: TokenRow) -> None:
    connection.execute(insert(tokens), token._asdict())


def of_player(connection: Connection, player_id: str) -> list[TokenRow]:
    """Oldest first."""
    query = _TOKEN.filter_by(player_id=player_id).order_by(tokens.c.created_at, tokens.c.id)
    return list(map(_token, connection.execute(query)))


def get(connection: Connection, player_id: str, token_id: str) -> TokenRow | None:
    row = connection.execute(_TOKEN.filter_by(player_id=player_id, id=token_id)).first()
    return _token(row) if row else None


def rename(connection: Connection, token_id: str, name: str) -> None:
    connection.execute(update(tokens).filter_by(id=token_id).values(name=name))


def set_last_use(connection: Connection, token_hash: bytes, time: datetime) -> None:
    """Waits neither for a lock nor for a standby, since the request that it follows may only have read."""
    connection.execute(_SET_LAST_USE, {"token": token_hash, "time": time})


def remove(connection: Connection, player_id: str, token_id: str) -> None:
    connection.execute(delete(tokens).filter_by(player_id=player_id, id=token_id))
