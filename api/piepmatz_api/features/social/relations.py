"""What following, blocking and reporting share: locking two players, and keeping a list of players."""

from collections.abc import Callable, Sequence
from datetime import datetime

from piepmatz_api.core import cursors
from piepmatz_api.core.changes import Person
from piepmatz_api.core.context import Context
from piepmatz_api.core.cursors import Page
from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.errors import LimitReached, NotFound
from piepmatz_api.features.accounts.callers import Caller, authenticate, no_such_token
from piepmatz_api.features.games.store.reading import read_people
from piepmatz_api.features.social.store import relations as store
from piepmatz_api.features.social.store.relations import Related, Relation
from piepmatz_schemas.reading import InvalidRequest

#: Gets a connection, the player's id, the time and id to continue after, and how many to read.
ReadList = Callable[[Connection, str, tuple[datetime, str] | None, int], Sequence[Related]]


def lock_both(connection: Connection, caller: Caller, other_id: str) -> tuple[str, Person]:
    """The caller's id and the other player. Neither is erased or seated until the transaction ends."""
    player_id = authenticate(connection, caller).player_id
    if other_id == player_id:
        raise InvalidRequest({"player_id": ["is your own id"]})
    people = read_people(connection, (player_id, other_id), lock=True)
    if player_id not in people:
        raise no_such_token(caller)
    if other_id not in people:
        raise NotFound("there is no player with this id; GET /v1/players?q= looks for one")
    return player_id, people[other_id]


def add(
    ctx: Context,
    connection: Connection,
    relation: Relation,
    pair: tuple[str, str],
    most: int,
    full: LimitReached,
) -> bool:
    """Whether the second player is new in the first one's list. Raises `full` if that has no room."""
    if store.has(connection, relation, *pair):
        return False
    if store.count(connection, relation, pair[0]) >= most:
        raise full
    store.add(connection, relation, *pair, ctx.now())
    return True


def page(ctx: Context, caller: Caller, read: ReadList, limit: int, cursor: str | None) -> Page[Related]:
    with ctx.database.connection() as connection:
        player_id = authenticate(connection, caller).player_id
        rows = read(connection, player_id, cursors.decode_place(cursor)[1:] if cursor else None, limit + 1)
    last = rows[limit - 1] if len(rows) > limit else None
    return Page(tuple(rows[:limit]), cursors.encode((0, last.since, last.id)) if last else None)
