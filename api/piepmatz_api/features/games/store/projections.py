"""The rows that follow from a match: its row in `games`, and its players' rows in `seats`."""

from typing import Any, Literal, TypeAlias

from sqlalchemy import Table, bindparam, func, select, update
from sqlalchemy.dialects.postgresql import Insert, insert

from piepmatz_api.core.db.pool import Connection
from piepmatz_api.features.games.store.log import snapshot_json
from piepmatz_api.features.games.store.tables import games, seats
from piepmatz_engine.bots import SEARCHING_LEVELS
from piepmatz_engine.match.match import Match

#: Each kind of due work has its own queue, so that a long search holds up no quick bot or deadline.
Lane: TypeAlias = Literal["clock", "bot", "search"]

#: Public games are listed from the highest rank down.
LOBBY_RANKS = {"waiting": 2, "playing": 1, "finished": 0}


def _upsert(table: Table) -> Insert:
    new = insert(table)
    latest: dict[str, Any] = {each.name: new.excluded[each.name] for each in table.c if not each.primary_key}
    return new.on_conflict_do_update(index_elements=table.primary_key, set_=latest)


# Built once, which takes several times as long as running them.
_PUT_GAME = _upsert(games)
_PUT_SEATS = _upsert(seats)
# In the order that `renames.touch` takes, or the two could deadlock.
_LOCK_SEATS = (
    select(seats.c.player_id, seats.c.role)
    .where(seats.c.game_id == bindparam("game"))
    .order_by(seats.c.player_id)
    .with_for_update()
)
_MARK_GONE = (
    update(seats)
    .where(seats.c.game_id == bindparam("game"), seats.c.player_id.in_(bindparam("players")))
    .values(role="gone", changed=func.pg_current_xact_id())
)


def lane(match: Match) -> Lane | None:
    seat = match.bot_to_move
    if seat is None:
        return "clock" if match.due_at else None
    return "search" if match.chairs[seat].bot in SEARCHING_LEVELS else "bot"


def game_row(match: Match) -> dict[str, Any]:
    terms, public = match.terms, match.terms.visibility == "public"
    # A waiting game whose open seats are all reserved has nothing to offer to strangers.
    listed = public and (match.status != "waiting" or match.free_seats)
    return {
        "game_id": match.id,
        "version": match.version,
        "status": match.status,
        "invite_code": terms.invite_code,
        "lobby_rank": LOBBY_RANKS.get(match.status) if listed else None,
        "rules": terms.rules if public else None,
        "players": terms.players if public else None,
        "rated": terms.rated if public else None,
        "player_ids": list(match.player_ids),
        "awaited": list(match.awaited_players),
        "created_at": match.created_at,
        "deadline": match.deadline,
        "due_at": match.due_at,
        "due_for": lane(match),
        "snapshot": snapshot_json(match),
    }


def seat_rows(match: Match) -> list[dict[str, Any]]:
    roles = dict.fromkeys(match.invited, "invited")
    roles |= {
        each.player_id: "seated" if each.is_persons else "resigned" for each in match.chairs if each.player_id
    }
    ended_at = match.updated_at if match.is_over else None
    return [
        {
            "game_id": match.id,
            "player_id": player_id,
            "role": role,
            "status": match.status,
            "ended_at": ended_at,
        }
        for player_id, role in sorted(roles.items())
    ]


def only_play_differs(before: Match | None, after: Match) -> bool:
    """Whether the change leaves `seats` alone, and of `games` all but what an append always writes."""
    return (
        before is not None
        and before.status == after.status == "playing"
        and before.chairs is after.chairs  # `is`: any change copies them
    )


def write_projections(connection: Connection, match: Match) -> None:
    """Writes all of them afresh, whatever is there."""
    connection.execute(_PUT_GAME, game_row(match))
    listed = connection.execute(_LOCK_SEATS, {"game": match.id}).all()
    # The row of a player who left stays, so that their other devices hear of it.
    if gone := [
        player_id for player_id, role in listed if role != "gone" and player_id not in match.player_ids
    ]:
        connection.execute(_MARK_GONE, {"game": match.id, "players": gone, "ended_at": match.updated_at})
    put_seats(connection, match)


def put_seats(connection: Connection, match: Match) -> None:
    if rows := seat_rows(match):
        connection.execute(_PUT_SEATS, rows)
