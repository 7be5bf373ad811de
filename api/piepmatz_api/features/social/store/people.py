"""Finding players: by name or tag, and among a player's latest games."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, exists, func, literal, select, tuple_, union_all

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.tables import Id, Time
from piepmatz_api.features.accounts.store.tables import players
from piepmatz_api.features.games.store.tables import games, seats
from piepmatz_api.features.social.store.relations import Related, blocks

#: Opponents come from a player's open games and this many of the latest others.
RECENT_GAMES = 500

_SHOWN = (players.c.id, players.c.name, players.c.tag, players.c.kind)
# Sorts after every character that a name can go on with.
_LAST_CHARACTER = "\U0010ffff"
_PLAYED = seats.c.role.in_(("seated", "resigned"))
_END_OF_GAME = (
    select(seats.c.ended_at)
    .where(seats.c.player_id == bindparam("player"), _PLAYED, seats.c.ended_at.is_not(None))
    .order_by(seats.c.ended_at.desc())
    .offset(bindparam("later"))
    .limit(1)
)


class Found(NamedTuple):
    id: str
    name: str
    tag: str
    kind: str
    name_key: str


def with_tag(connection: Connection, tag: str) -> Found | None:
    row = connection.execute(select(*_SHOWN, players.c.name_key).filter_by(tag=tag)).first()
    return Found(*row) if row else None


def with_name(connection: Connection, start: str, after: tuple[str, str] | None, limit: int) -> list[Found]:
    """A range of the index on `name_key`. A whole name sorts before the longer ones that start with it."""
    key = (players.c.name_key, players.c.id)
    query = select(*_SHOWN, players.c.name_key).where(
        players.c.name_key >= start, players.c.name_key <= start + _LAST_CHARACTER
    )
    if after:
        query = query.where(tuple_(*key) > tuple_(literal(after[0]), literal(after[1], Id)))
    return [Found(*row) for row in connection.execute(query.order_by(*key).limit(limit))]


def opponents(
    connection: Connection, player_id: str, after: tuple[datetime, str] | None, limit: int
) -> list[Related]:
    """The latest first, without those whom the player has blocked."""
    # A few games mostly fill the page. The older ones can add nobody who was met after they ended.
    few = 2 * limit
    if few < RECENT_GAMES and (edge := connection.scalar(_END_OF_GAME, {"player": player_id, "later": few})):
        found = _opponents_in(connection, player_id, few, after, limit)
        if len(found) == limit and found[-1].since > edge:
            return found
    return _opponents_in(connection, player_id, RECENT_GAMES, after, limit)


def _opponents_in(
    connection: Connection, player_id: str, latest_games: int, after: tuple[datetime, str] | None, limit: int
) -> list[Related]:
    mine = select(seats.c.game_id, seats.c.role).where(seats.c.player_id == player_id, _PLAYED)
    created_at = select(games.c.created_at).where(games.c.game_id == seats.c.game_id).scalar_subquery()
    ended = mine.add_columns(seats.c.ended_at.label("time")).where(seats.c.ended_at.is_not(None))
    recent = union_all(
        ended.order_by(seats.c.ended_at.desc()).limit(latest_games),
        mine.add_columns(created_at).where(seats.c.ended_at.is_(None), seats.c.status == "playing"),
    ).subquery()
    # An aborted game in which nobody resigned was most likely a lobby that never started.
    started = (seats.c.status != "aborted") | (seats.c.role == "resigned") | (recent.c.role == "resigned")
    # The LIMIT keeps this one index look-up for each game. As a plain join, PostgreSQL may scan all seats.
    table = select(seats.c.player_id).where(seats.c.game_id == recent.c.game_id, _PLAYED, started)
    others = table.limit(4).lateral()
    met = (
        select(others.c.player_id, func.max(recent.c.time).label("time"))
        .join_from(recent, others, others.c.player_id != player_id)
        .group_by(others.c.player_id)
        .subquery()
    )
    query = (
        select(*_SHOWN, met.c.time)
        .join_from(met, players, players.c.id == met.c.player_id)
        .where(~exists().where(blocks.c.player_id == player_id, blocks.c.other_id == players.c.id))
        .order_by(met.c.time.desc(), players.c.id.desc())
    )
    if after:
        query = query.where(
            tuple_(met.c.time, players.c.id) < tuple_(literal(after[0], Time), literal(after[1], Id))
        )
    return [Related(*row) for row in connection.execute(query.limit(limit))]
