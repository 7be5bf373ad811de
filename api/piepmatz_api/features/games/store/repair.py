"""Comparing a game's projections with its log, and rebuilding them from it."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, get_args
from uuid import UUID

from sqlalchemy import RowMapping, exc, func, select, text
from sqlalchemy.dialects.postgresql import insert

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.errors import UnreadableGame
from piepmatz_api.features.games.store import due
from piepmatz_api.features.games.store.log import decode_snapshot, is_outdated, read_entries
from piepmatz_api.features.games.store.projections import Lane, game_row, seat_rows, write_projections
from piepmatz_api.features.games.store.reading import read_people
from piepmatz_api.features.games.store.tables import games, seats
from piepmatz_engine.match.deadlines import OUTAGE_GRACE
from piepmatz_engine.match.events import Entry, PlayerJoined
from piepmatz_engine.match.evolving import replay
from piepmatz_engine.match.match import Match

_REBUILD_LOCK = int.from_bytes(b"rebuild", "big")

# Hops through the four indexes from one game to the next, where DISTINCT would read every event.
_NEXT_GAME_IDS = text("""
    WITH RECURSIVE hops (game_id, number) AS (
        SELECT CAST(:after AS uuid), 0
        UNION ALL
        SELECT least(
            (SELECT game_id FROM events WHERE game_id > hops.game_id ORDER BY game_id LIMIT 1),
            (SELECT game_id FROM packed_logs WHERE game_id > hops.game_id ORDER BY game_id LIMIT 1),
            (SELECT game_id FROM games WHERE game_id > hops.game_id ORDER BY game_id LIMIT 1),
            (SELECT game_id FROM seats WHERE game_id > hops.game_id ORDER BY game_id LIMIT 1)
        ), number + 1
        FROM hops WHERE game_id IS NOT NULL AND number < :batch
    )
    SELECT game_id::text FROM hops WHERE number > 0 AND game_id IS NOT NULL ORDER BY number
""")


class CannotRebuild(Exception):
    pass


def game_ids(connection: Connection, batch: int = 200) -> list[str]:
    """The id of every game that is in the log or in a projection."""
    found = [str(UUID(int=0))]
    while more := connection.scalars(_NEXT_GAME_IDS, {"after": found[-1], "batch": batch}).all():
        found += more
    return found[1:]


def differences(connection: Connection, game_id: str, soon: datetime) -> tuple[Match, list[str]]:
    """The log's match, and what differs from it, without the values, which may hold hidden cards.

    A worker's lease may have postponed the game until `soon`.

    Call it first in a transaction: it reads from one snapshot, and so needs no lock beside a live server.
    """
    connection.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"))
    match, gone = _replay(connection, game_id)
    game = connection.execute(select(games).filter_by(game_id=game_id)).mappings().first()
    seated = connection.execute(select(seats).filter_by(game_id=game_id)).mappings().all()
    faults = [*_in_games(match, game, soon), *_in_seats(match, gone, seated)]
    if not (game and game["due_at"] and game["due_at"] <= soon):  # or else a worker is about to unseat them
        faults += _erased_but_seated(connection, match)
    return match, faults


def rebuild(connection: Connection, game_id: str, now: datetime) -> Match:
    """Call it in a transaction. A move in this game waits for the end of that."""
    # A missing row cannot be locked, so a second rebuild could overwrite a move made after the first.
    connection.execute(select(func.pg_advisory_xact_lock(_REBUILD_LOCK)))
    connection.execute(select(games.c.game_id).filter_by(game_id=game_id).with_for_update())
    match, gone = _replay(connection, game_id)
    try:
        write_projections(connection, match)
    except exc.IntegrityError:
        raise CannotRebuild("another game's row has its invite code; repair again") from None
    left = {"role": "gone", "status": match.status, "ended_at": match.updated_at}
    for player_id in sorted(gone):
        row = insert(seats).values(game_id=game_id, player_id=player_id, **left)
        connection.execute(row.on_conflict_do_update(index_elements=["game_id", "player_id"], set_=left))
    if not match.is_over:
        # The old row may have been waiting for the clock to notice a holiday or an erased player.
        due.make_due(connection, game_id, now)
    return match


def _replay(connection: Connection, game_id: str) -> tuple[Match, set[str]]:
    """The match, and the players who were once in it and are no longer."""
    entries = read_entries(connection, game_id)
    try:
        match = replay(game_id, entries)
    except Exception as error:  # evolving trusts its events, so a damaged one can raise anything
        raise UnreadableGame(game_id, error) from None
    return match, {*match.terms.invited, *_joiners(entries)} - set(match.player_ids)


def _joiners(entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry.event, PlayerJoined) and entry.event.player_id:
            yield entry.event.player_id


def _in_games(match: Match, stored: RowMapping | None, soon: datetime) -> Iterator[str]:
    if stored is None:
        yield "its row in games is missing"
        return
    wrong = _columns_that_differ(game_row(match), stored)
    if "snapshot" in wrong and (
        is_outdated(stored["snapshot"]) or decode_snapshot(stored["snapshot"]) == match
    ):
        wrong.remove("snapshot")  # an outdated one is ignored, and replaced when the game is next read
    if _comes_due_in_time(match, stored, soon):
        wrong = [column for column in wrong if column not in ("due_at", "due_for")]
    if wrong:
        yield f"its row in games differs in {', '.join(wrong)}"


def _in_seats(match: Match, gone: set[str], stored: Sequence[RowMapping]) -> Iterator[str]:
    found = {row["player_id"]: row for row in stored}
    expected = {row["player_id"]: row for row in seat_rows(match)}
    for player_id in sorted({*found, *expected, *gone}):
        if player_id not in found:
            yield f"the row of player {player_id} in seats is missing"
        elif wrong := _columns_that_differ(expected.get(player_id, {"role": "gone"}), found[player_id]):
            yield f"the row of player {player_id} in seats differs in {', '.join(wrong)}"


def _erased_but_seated(connection: Connection, match: Match) -> list[str]:
    seated = [] if match.is_over else [each for each in match.player_ids if match.seat_of(each) is not None]
    people = read_people(connection, seated)
    return [f"player {each} is erased but still seated" for each in seated if each not in people]


def _columns_that_differ(expected: dict[str, Any], stored: RowMapping) -> list[str]:
    return [column for column, value in expected.items() if stored[column] != value]


def _comes_due_in_time(match: Match, stored: RowMapping, soon: datetime) -> bool:
    """Leases change `due_at` and `due_for`. Too early is harmless: the worker that comes corrects them."""
    if match.due_at is None:
        return True
    if stored["due_at"] is None or stored["due_for"] not in get_args(Lane):
        return False
    latest = soon + OUTAGE_GRACE if match.expires_at else soon
    return bool(stored["due_at"] <= max(match.due_at, latest))
