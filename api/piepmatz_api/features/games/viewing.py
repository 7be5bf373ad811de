"""Reading one game."""

from collections.abc import Iterable
from dataclasses import dataclass

from piepmatz_api.core.context import Context
from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.errors import UnreadableGame
from piepmatz_api.features.accounts.callers import Caller
from piepmatz_api.features.games import presenting
from piepmatz_api.features.games.access import Roster, read_as_viewer
from piepmatz_api.features.games.store.log import read_entries, replay_entries, replay_log
from piepmatz_api.features.games.store.reading import read_people
from piepmatz_engine import Preview, Record, SeenEvent, previews, record
from piepmatz_engine.match import views
from piepmatz_engine.match.events import Entry
from piepmatz_engine.match.guards import finished_game
from piepmatz_engine.match.views import State, Summary
from piepmatz_engine.match.visibility import lacks_discards, seen_events, with_discards
from piepmatz_schemas.reading import InvalidRequest


@dataclass(frozen=True, slots=True)
class EventPage:
    items: tuple[SeenEvent, ...]
    next: str | None
    version: int
    is_over: bool
    history_changed: bool


def get_summary(ctx: Context, caller: Caller, game_id: str) -> Summary:
    with ctx.database.connection() as connection:
        return presenting.summary(ctx, connection, *read_as_viewer(ctx, connection, caller, game_id))


def get_state(
    ctx: Context, caller: Caller, game_id: str, at: int | None = None, reveal: bool = False
) -> State:
    with ctx.database.connection() as connection:
        match, player_id, names = read_as_viewer(ctx, connection, caller, game_id)
        if reveal:
            finished_game(match)
        if at is None or at == match.version:
            return presenting.state(ctx, connection, match, player_id, names)
        if not 1 <= at < match.version:
            raise InvalidRequest({"at": [f"must be a version from 1 to {match.version}"]})
        past = replay_log(connection, game_id, up_to=at)
        names = _with_names(connection, names, past.player_ids)
        names, links = presenting.surroundings(ctx, connection, past, player_id, names)
    if past.version != at:
        raise _gap(game_id)
    return views.past_state(past, match, player_id, names, links, reveal=reveal)


def get_past_of_seat(
    ctx: Context, caller: Caller, game_id: str, seat: int, at: int
) -> tuple[State, tuple[SeenEvent, ...]]:
    """A finished game's state and events up to a version, as that seat saw them at the time."""
    with ctx.database.connection() as connection:
        match, player_id, names = read_as_viewer(ctx, connection, caller, game_id)
        entries = _entries(connection, game_id, 0, at)
        past = replay_entries(game_id, entries)
        names, links = presenting.surroundings(ctx, connection, past, player_id, names)
    state = views.past_state_of_seat(past, match, player_id, seat, names, links)
    return state, seen_events(past, entries, seat)


def get_previews(ctx: Context, caller: Caller, game_id: str) -> tuple[Preview, ...]:
    return previews(get_state(ctx, caller, game_id))


def get_events(ctx: Context, caller: Caller, game_id: str, after: int, limit: int) -> EventPage:
    with ctx.database.connection() as connection:
        match, player_id, names = read_as_viewer(ctx, connection, caller, game_id)
        # No further than the match that was read, since that decides who the viewer is.
        last = min(after + limit, match.version)
        entries = _entries(connection, game_id, after, last) if after < last else []
        if any(map(lacks_discards, entries)):
            entries = with_discards(_entries(connection, game_id, 0, last))[after:]
        items = _named(connection, seen_events(match, entries, match.seat_of(player_id)), names)
    following = str(last) if last < match.version else None
    return EventPage(items, following, match.version, match.is_over, history_changed=after > match.version)


def get_record(ctx: Context, caller: Caller, game_id: str) -> Record:
    with ctx.database.connection() as connection:
        match = read_as_viewer(ctx, connection, caller, game_id)[0]
        game = finished_game(match)
        return record(game, (entry.event for entry in _entries(connection, game_id, 0, match.version)))


def _entries(connection: Connection, game_id: str, after: int, last: int) -> list[Entry]:
    entries = read_entries(connection, game_id, after, last)
    if len(entries) != last - after:
        raise _gap(game_id)
    return entries


def _gap(game_id: str) -> UnreadableGame:
    return UnreadableGame(game_id, LookupError("an event is missing"))


def _with_names(connection: Connection, names: Roster, player_ids: Iterable[str]) -> Roster:
    """Adds those of players who have left the table since."""
    former = set(player_ids) - names.keys()
    return names.including(read_people(connection, former)) if former else names


def _named(connection: Connection, events: tuple[SeenEvent, ...], names: Roster) -> tuple[SeenEvent, ...]:
    """Adds today's name to each event that has a player's id."""
    names = _with_names(connection, names, [event["player_id"] for event in events if event.get("player_id")])
    return tuple(
        {**event, "name": names.get(event["player_id"])} if "player_id" in event else event
        for event in events
    )
