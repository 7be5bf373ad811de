"""A match as one viewer sees it. The cards in it come from the game's own view."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from piepmatz_engine.cards import Card
from piepmatz_engine.chance import commitment
from piepmatz_engine.game import Phase
from piepmatz_engine.match.events import Control
from piepmatz_engine.match.match import Match, Status
from piepmatz_engine.moves import Move
from piepmatz_engine.scoring import Result
from piepmatz_engine.table import Table
from piepmatz_engine.views import SeatView, view

#: Each player's name by their id. Names are not in the log, so that they can be changed and erased.
Names = Mapping[str, str | None]


@dataclass(frozen=True, slots=True)
class SeatSummary:
    seat: int
    player_id: str | None
    name: str | None
    control: Control
    bot: str | None


@dataclass(frozen=True, slots=True)
class SeatState(SeatSummary):
    hand_size: int
    seed_count: int
    collection: tuple[Card, ...]
    pairs: tuple[tuple[Card, Card], ...]
    hand: tuple[Card, ...] | None
    seeds: tuple[int, ...] | None
    chosen: tuple[Card, ...] | None


@dataclass(frozen=True, slots=True)
class Overview:
    """What a state and a summary share."""

    id: str
    version: int
    status: Status
    rules: str
    visibility: str
    host: int
    you: int | None
    invited: bool
    invite_code: str | None
    commitment: str
    fixed_deal: bool
    turn_seconds: int
    deadline: datetime | None
    held_until: datetime | None
    paused: bool
    expires_at: datetime | None
    rematch_id: str | None
    turn: int
    phase: Phase | None
    waiting_for: tuple[int, ...]
    result: Result | None


@dataclass(frozen=True, slots=True)
class Summary(Overview):
    seats: tuple[SeatSummary, ...]
    my_turn: bool
    updated_at: datetime


@dataclass(frozen=True, slots=True)
class State(Overview):
    seats: tuple[SeatState, ...]
    legal_moves: tuple[Move, ...]
    table: Table | None


def summary(match: Match, player_id: str | None, names: Names) -> Summary:
    you = match.seat_of(player_id)
    return Summary(
        **_overview(match, player_id, you),
        seats=tuple(SeatSummary(*_who(match, seat, names)) for seat in range(len(match.chairs))),
        my_turn=you in match.waiting_for,
        updated_at=match.updated_at,
    )


def state(match: Match, player_id: str | None, names: Names) -> State:
    return _state(match, player_id, match.seat_of(player_id), names)


def past_state(past: Match, present: Match, player_id: str | None, names: Names) -> State:
    """The present decides who the viewer is: whoever has left or resigned is a spectator of the past too."""
    you = present.seat_of(player_id)
    return _state(past, player_id, you if you == past.seat_of(player_id) else None, names)


def _state(match: Match, player_id: str | None, you: int | None, names: Names) -> State:
    seen = view(match.game, you) if match.game else None
    cards = seen.seats if seen else [_undealt(seat, you) for seat in range(len(match.chairs))]
    return State(
        **_overview(match, player_id, you),
        seats=tuple(
            SeatState(
                *_who(match, each.seat, names),
                each.hand_size,
                each.seed_count,
                each.collection,
                each.pairs,
                each.hand,
                each.seeds,
                each.chosen,
            )
            for each in cards
        ),
        legal_moves=seen.legal_moves if seen and match.status == "playing" else (),
        table=seen.table if seen else None,
    )


def _undealt(seat: int, you: int | None) -> SeatView:
    own = () if seat == you else None
    return SeatView(seat, 0, 0, (), (), hand=own, seeds=own, chosen=own)


def _who(match: Match, seat: int, names: Names) -> tuple[int, str | None, str | None, Control, str | None]:
    chair = match.chairs[seat]
    name = names.get(chair.player_id) if chair.player_id else None
    return seat, chair.player_id, name, chair.control, chair.bot


def _overview(match: Match, player_id: str | None, you: int | None) -> dict[str, Any]:
    terms, game = match.terms, match.game
    return {
        "id": match.id,
        "version": match.version,
        "status": match.status,
        "rules": terms.rules,
        "visibility": terms.visibility,
        "host": match.host,
        "you": you,
        "invited": player_id in match.invited,
        "invite_code": terms.invite_code if you is not None and match.status == "waiting" else None,
        "commitment": commitment(bytes.fromhex(terms.secret)),
        "fixed_deal": terms.fixed_deal,
        "turn_seconds": terms.turn_seconds,
        "deadline": match.deadline,
        "held_until": match.held_until,
        "paused": match.paused_since is not None,
        "expires_at": match.expires_at,
        "rematch_id": match.rematch_id,
        "turn": game.turn if game else 0,
        "phase": game.phase if game and match.status == "playing" else None,
        "waiting_for": match.waiting_for,
        "result": game.result if game else None,
    }
