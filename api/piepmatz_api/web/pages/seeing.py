"""A game as the visitor may see it. Every page of a game gets its cards from here."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from piepmatz_api.features.games import viewing
from piepmatz_api.http.operations import context_of
from piepmatz_api.web.scene import Scene
from piepmatz_api.web.visitor import visitor
from piepmatz_api.web.wording import relabelled
from piepmatz_engine import SeenEvent
from piepmatz_engine.match.views import State


def state_of(game_id: UUID, at: int | None = None, *, reveal: bool = False) -> State:
    return relabelled(viewing.get_state(context_of(), visitor().caller, str(game_id), at, reveal=reveal))


def events_of(state: State) -> Sequence[SeenEvent]:
    """Versions count from 1 with no gaps, so `events[:version]` is the game up to that version."""
    return viewing.get_events(context_of(), visitor().caller, state.id, 0, state.version).items


def scene_of_seat(game_id: UUID, seat: int, version: int) -> Scene:
    """Of a finished game: the table as that seat had it."""
    state, events = viewing.get_past_of_seat(context_of(), visitor().caller, str(game_id), seat, version)
    return Scene(replace(relabelled(state), deadline=None), events)


def past_scene(game_id: UUID, events: Sequence[SeenEvent], version: int, *, reveal: bool = False) -> Scene:
    state = state_of(game_id, version, reveal=reveal)
    return Scene(replace(state, legal_moves=(), deadline=None), events[:version])
