"""Follows and blocks. Each is a row from one player to another, so they share their SQL."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import (
    Column,
    ColumnElement,
    ForeignKey,
    Index,
    Table,
    bindparam,
    delete,
    exists,
    func,
    literal,
    select,
    tuple_,
)
from sqlalchemy.dialects.postgresql import ARRAY, insert

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.tables import Id, Time, metadata, owner
from piepmatz_api.features.accounts.store.tables import players

Relation: TypeAlias = Table


def _relation(name: str) -> Relation:
    return Table(
        name,
        metadata,
        owner(primary_key=True),
        Column("other_id", Id, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("created_at", Time, nullable=False),
        Index(f"{name}_by_other", "other_id"),
    )


follows, blocks = _relation("follows"), _relation("blocks")
# A row for each player who takes invitations only from those whom they follow.
invitation_filters = Table("invitation_filters", metadata, owner(primary_key=True))

_ME, _OTHERS = bindparam("me", type_=Id), func.any(bindparam("others", type_=ARRAY(Id)))
_ANY_BLOCK = select(
    exists().where(blocks.c.player_id == _ME, blocks.c.other_id == _OTHERS)
    | exists().where(blocks.c.other_id == _ME, blocks.c.player_id == _OTHERS)
)


class Related(NamedTuple):
    id: str
    name: str
    tag: str
    kind: str
    since: datetime


def add(connection: Connection, relation: Relation, player_id: str, other_id: str, now: datetime) -> None:
    connection.execute(insert(relation).values(player_id=player_id, other_id=other_id, created_at=now))


def remove(connection: Connection, relation: Relation, player_id: str, other_id: str) -> None:
    connection.execute(delete(relation).filter_by(player_id=player_id, other_id=other_id))


def has(connection: Connection, relation: Relation, player_id: str, other_id: str) -> bool:
    query = select(relation.c.other_id).filter_by(player_id=player_id, other_id=other_id)
    return connection.scalar(query) is not None


def count(connection: Connection, relation: Relation, player_id: str) -> int:
    query = select(func.count()).select_from(relation).filter_by(player_id=player_id)
    return connection.execute(query).scalar_one()


def other_ids(connection: Connection, relation: Relation, player_id: str) -> set[str]:
    return set(connection.scalars(select(relation.c.other_id).filter_by(player_id=player_id)))


def of_player(
    connection: Connection,
    relation: Relation,
    player_id: str,
    after: tuple[datetime, str] | None = None,
    limit: int | None = None,
) -> list[Related]:
    """The newest first. They are sorted on the fly, which the caps keep cheap."""
    key = (relation.c.created_at, relation.c.other_id)
    query = (
        select(players.c.id, players.c.name, players.c.tag, players.c.kind, relation.c.created_at)
        .join_from(relation, players, players.c.id == relation.c.other_id)
        .where(relation.c.player_id == player_id)
        .order_by(*(part.desc() for part in key))
        .limit(limit)
    )
    if after:
        query = query.where(tuple_(*key) < tuple_(literal(after[0], Time), literal(after[1], Id)))
    return [Related(*row) for row in connection.execute(query)]


def any_block(connection: Connection, player_id: str, others: Collection[str]) -> bool:
    """In either direction."""
    return bool(connection.scalar(_ANY_BLOCK, {"me": player_id, "others": list(others)}))


def blocked_between(one: ColumnElement[Any], other: ColumnElement[Any]) -> ColumnElement[bool]:
    """As `any_block`, as a condition for another feature's query."""
    pair = tuple_(blocks.c.player_id, blocks.c.other_id)
    return exists().where((pair == tuple_(one, other)) | (pair == tuple_(other, one)))


def filters_invitations(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(invitation_filters).filter_by(player_id=player_id)) is not None


def filter_invitations(connection: Connection, player_id: str, on: bool) -> None:
    if on:
        connection.execute(insert(invitation_filters).values(player_id=player_id).on_conflict_do_nothing())
    else:
        connection.execute(delete(invitation_filters).filter_by(player_id=player_id))
