"""What a bot is told, and the hint that it gives a person."""

from dataclasses import dataclass

from piepmatz_api.core.context import Context
from piepmatz_api.core.errors import HintUnavailable
from piepmatz_api.features.accounts.callers import Caller
from piepmatz_api.features.games.access import read_as_viewer
from piepmatz_api.features.games.store import due
from piepmatz_api.features.games.store.log import read_entries
from piepmatz_api.features.games.store.reading import read
from piepmatz_engine import SeenEvent, View, view
from piepmatz_engine.bots import SEARCHING_LEVELS, Hint, hint
from piepmatz_engine.deciding import check_turn
from piepmatz_engine.match.guards import own_seat, running_game
from piepmatz_engine.match.visibility import seen_events


@dataclass(frozen=True, slots=True)
class Question:
    """A bot's pending decision. It holds what that seat may see, and nothing else of the game."""

    level: str
    seat: int
    version: int
    view: View
    events: tuple[SeenEvent, ...]
    player_ids: tuple[str, ...]


def question(ctx: Context, game_id: str, *, searching: bool) -> Question | None:
    """None if the game no longer waits for a bot of this kind."""
    with ctx.database.connection() as connection:
        reading = read(connection, game_id, None)
        if (match := reading.match) is None:
            return None
        seat = match.bot_to_move
        if seat is None or not (level := match.chairs[seat].bot) or (level in SEARCHING_LEVELS) != searching:
            due.release(connection, match, reading.stamp)
            return None
        # Only the search has a memory.
        entries = read_entries(connection, game_id, up_to=match.version) if searching else []
    seen = view(running_game(match), seat)
    return Question(level, seat, match.version, seen, seen_events(match, entries, seat), match.player_ids)


def share_of_search(ctx: Context, asked: Question) -> float:
    """The part of the thinking time that this game gets: equal for each player, split over their games."""
    with ctx.database.connection() as connection:
        own, others = due.rivals(connection, "search", ctx.now(), asked.player_ids)
    return 1 / (others + 1) / (own + 1)


def searches_are_waiting(ctx: Context) -> bool:
    """Whether a live game is queued for a searching bot."""
    with ctx.database.connection() as connection:
        return due.backlog(connection, "search", ctx.now())[0] > 0


def get_hint(ctx: Context, caller: Caller, game_id: str) -> Hint:
    with ctx.database.connection() as connection:
        match, player_id, _ = read_as_viewer(ctx, connection, caller, game_id)
    seat = own_seat(match, player_id or "")
    game = running_game(match)
    if match.people != (seat,):
        raise HintUnavailable(
            "a hint would be unfair to the other people at this table; play against bots for one"
        )
    if not match.terms.hints:
        raise HintUnavailable(
            "this game is played without hints; start an ordinary game against bots for one"
        ).because("no_hints")
    check_turn(game, seat)
    return hint(view(game, seat))
