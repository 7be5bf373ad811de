"""Each review that was asked for: its place in the queue, and then its result. No row names a player."""

from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Column, Index, SmallInteger, Table, Text, any_, func, select, text, update
from sqlalchemy.dialects.postgresql import insert

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.tables import Id, Time, metadata
from piepmatz_api.features.games.store.tables import games, seats
from piepmatz_engine.api_json import move_from_json
from piepmatz_engine.reviews import Chances, JudgedMove, Review, SeatReview, Tried

reviews = Table(
    "reviews",
    metadata,
    Column("game_id", Id, primary_key=True),
    # The queue's order. It may lie ahead, which holds nothing up: see `requesting.py`.
    Column("turn_at", Time, nullable=False),
    # When a worker may next take it on. Null once it is done.
    Column("due_at", Time),
    Column("failures", SmallInteger, nullable=False, server_default=text("0")),
    # JSON, but as text: the database never looks inside.
    Column("result", Text),
    Index("reviews_queued", "turn_at", postgresql_where=text("due_at IS NOT NULL")),
)


class Entry(NamedTuple):
    review: Review | None
    due_at: datetime | None
    failures: int


class Job(NamedTuple):
    game_id: str
    failures: int


def get(connection: Connection, game_id: str) -> Entry | None:
    query = select(reviews.c.result, reviews.c.due_at, reviews.c.failures).filter_by(game_id=game_id)
    row = connection.execute(query).first()
    return Entry(_decode(row.result) if row.result else None, row.due_at, row.failures) if row else None


def add(connection: Connection, game_id: str, now: datetime) -> bool:
    """False if somebody else has asked for it meanwhile."""
    new = insert(reviews).values(game_id=game_id, turn_at=now, due_at=now).on_conflict_do_nothing()
    return connection.scalar(new.returning(reviews.c.game_id)) is not None


def set_turn(connection: Connection, game_id: str, turn_at: datetime) -> None:
    connection.execute(update(reviews).filter_by(game_id=game_id).values(turn_at=turn_at))


def claim(connection: Connection, now: datetime, until: datetime) -> Job | None:
    """Leases the review whose turn it is. If the worker dies, it comes due again."""
    due = select(reviews.c.game_id).where(reviews.c.due_at <= now).order_by(reviews.c.turn_at).limit(1)
    chosen = due.with_for_update(skip_locked=True).scalar_subquery()
    lease = update(reviews).where(reviews.c.game_id == chosen).values(due_at=until)
    row = connection.execute(lease.returning(reviews.c.game_id, reviews.c.failures)).first()
    return Job(*row) if row else None


def make_due(connection: Connection, game_id: str, due_at: datetime, *, failed: bool = False) -> None:
    unfinished = update(reviews).filter_by(game_id=game_id, result=None)
    connection.execute(unfinished.values(due_at=due_at, failures=reviews.c.failures + int(failed)))


def finish(connection: Connection, game_id: str, review: Review) -> None:
    """The first stays, so that a worker whose lease ran out cannot change what players have seen."""
    unfinished = update(reviews).filter_by(game_id=game_id, result=None)
    connection.execute(unfinished.values(result=msgspec.json.encode(review).decode(), due_at=None))


def backlog(connection: Connection, now: datetime) -> tuple[int, datetime | None]:
    """How many wait unclaimed, and since when."""
    query = select(func.count(), func.min(reviews.c.due_at)).where(reviews.c.due_at <= now)
    count, oldest = connection.execute(query).one()
    return count, oldest


def reviewed_games(connection: Connection, player_id: str) -> list[str]:
    """Of those in which the player sat to the end or resigned, the oldest first."""
    theirs = seats.join(reviews, reviews.c.game_id == seats.c.game_id)
    query = (
        select(seats.c.game_id)
        .select_from(theirs.join(games, games.c.game_id == seats.c.game_id))
        .where(seats.c.player_id == player_id, seats.c.player_id == any_(games.c.player_ids))
        .where(reviews.c.due_at.is_(None))
        .order_by(seats.c.ended_at, seats.c.game_id)
    )
    return list(connection.scalars(query))


def _decode(result: str) -> Review:
    """msgspec cannot tell the kinds of move apart, so it is given no type."""
    data = msgspec.json.decode(result)
    return Review(
        msgspec.convert(data["seats"], tuple[SeatReview, ...]),
        msgspec.convert(data["chances"], tuple[Chances, ...]),
        tuple(map(_judged_move, data["decisions"])),
    )


def _judged_move(data: dict[str, Any]) -> JudgedMove:
    options = tuple(Tried(move_from_json(each["move"]), each["loss"]) for each in data["options"])
    moves = {name: move_from_json(data[name]) for name in ("move", "best")}
    data.update(moves, options=options)
    return JudgedMove(**data)
