"""A match as one viewer sees it. The cards in it come from the game's own view."""

from collections.abc import Collection, Mapping
from dataclasses import KW_ONLY, dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from piepmatz_engine.cards import Card
from piepmatz_engine.chance import commitment
from piepmatz_engine.game import Phase
from piepmatz_engine.match.events import Control
from piepmatz_engine.match.guards import finished_game
from piepmatz_engine.match.labels import labels
from piepmatz_engine.match.match import Match, Status
from piepmatz_engine.moves import Move
from piepmatz_engine.ranking import ExplainedResult, PlacedResult, Standing, explained, placed, standings
from piepmatz_engine.table import Table
from piepmatz_engine.views import SeatView, view

#: Each player's name by their id. Names are not in the log, so that they can be changed and erased.
Names = Mapping[str, str | None]
RematchStatus: TypeAlias = Literal["offered", "withdrawn", "started"]


class Links(NamedTuple):
    """What a view shows from outside the match's own log."""

    #: An invitation link, less its code.
    join_url: str | None = None
    #: The match that `rematch_id` names, as it is now.
    rematch: Match | None = None
    #: The ids of the players whose account belongs to a program.
    bot_accounts: Collection[str] = ()


NO_LINKS = Links()


@dataclass(frozen=True, slots=True)
class SeatSummary:
    seat: int
    player_id: str | None
    name: str | None
    control: Control
    bot: str | None
    _: KW_ONLY
    #: In English. `labels.labels` gives them in another language.
    label: str | None = None
    reserved_for: str | None = None
    reserved_name: str | None = None
    #: Of the seated player's account: `person` or `bot`.
    kind: str | None = None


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
    result: PlacedResult | None
    _: KW_ONLY
    my_seat: int | None = None
    invite_url: str | None = None
    free_seats: int = 0
    holidays: bool = True
    rated: bool = False
    tournament_id: str | None = None
    matched: bool = False
    hints: bool = True
    abort_reason: str | None = None
    can_conclude: bool = False
    rematch_of: str | None = None
    rematch_status: RematchStatus | None = None


@dataclass(frozen=True, slots=True)
class Summary(Overview):
    seats: tuple[SeatSummary, ...]
    my_turn: bool
    updated_at: datetime


@dataclass(frozen=True, slots=True)
class State(Overview):
    result: ExplainedResult | None
    seats: tuple[SeatState, ...]
    legal_moves: tuple[Move, ...]
    table: Table | None
    standings: tuple[Standing, ...] = ()


def summary(match: Match, player_id: str | None, names: Names, links: Links = NO_LINKS) -> Summary:
    you = match.seat_of(player_id)
    return Summary(
        **_overview(match, player_id, you, links),
        result=placed(match.game) if match.game else None,
        seats=tuple(SeatSummary(**who) for who in _who(match, names, links)),
        my_turn=you in match.waiting_for,
        updated_at=match.updated_at,
    )


def state(match: Match, player_id: str | None, names: Names, links: Links = NO_LINKS) -> State:
    return _state(match, player_id, match.seat_of(player_id), names, links)


def past_state(
    past: Match,
    present: Match,
    player_id: str | None,
    names: Names,
    links: Links = NO_LINKS,
    *,
    reveal: bool = False,
) -> State:
    """The present decides who the viewer is: whoever has left or resigned is a spectator of the past too.

    `reveal` opens all hands and seeds, and is refused until the game has finished.
    """
    if reveal:
        finished_game(present)
    you = present.seat_of(player_id)
    return _state(past, player_id, you if you == past.seat_of(player_id) else None, names, links, reveal)


def past_state_of_seat(
    past: Match, present: Match, player_id: str | None, seat: int, names: Names, links: Links
) -> State:
    """What this seat saw then, whoever asks. It is refused until the game has finished."""
    finished_game(present)
    return _state(past, player_id, seat, names, links)


def _state(
    match: Match, player_id: str | None, you: int | None, names: Names, links: Links, reveal: bool = False
) -> State:
    seen = view(match.game, you, reveal=reveal) if match.game else None
    cards = seen.seats if seen else [_undealt(seat, you) for seat in range(len(match.chairs))]
    return State(
        **_overview(match, player_id, you, links),
        result=explained(match.game) if match.game else None,
        seats=tuple(
            SeatState(
                **who,
                hand_size=each.hand_size,
                seed_count=each.seed_count,
                collection=each.collection,
                pairs=each.pairs,
                hand=each.hand,
                seeds=each.seeds,
                chosen=each.chosen,
            )
            for who, each in zip(_who(match, names, links), cards, strict=True)
        ),
        legal_moves=seen.legal_moves if seen and match.status == "playing" else (),
        table=seen.table if seen else None,
        standings=standings(seen) if seen else (),
    )


def _undealt(seat: int, you: int | None) -> SeatView:
    own = () if seat == you else None
    return SeatView(seat, 0, 0, (), (), hand=own, seeds=own, chosen=own)


class _Named(NamedTuple):
    seat: int
    name: str | None
    control: Control


_labels = lru_cache(maxsize=1024)(labels)  # every state needs them, and they hardly ever change


def _who(match: Match, names: Names, links: Links) -> list[dict[str, Any]]:
    """For each seat, the fields of a `SeatSummary`."""
    kept = match.reservations
    named = tuple(
        _Named(seat, names.get(chair.player_id or ""), chair.control)
        for seat, chair in enumerate(match.chairs)
    )
    return [
        {
            "seat": seat,
            "player_id": chair.player_id,
            "name": name,
            "kind": ("bot" if chair.player_id in links.bot_accounts else "person") if name else None,
            "control": control,
            "bot": chair.bot,
            "label": label,
            "reserved_for": kept.get(seat),
            "reserved_name": names.get(kept[seat]) if seat in kept else None,
        }
        for (seat, name, control), chair, label in zip(named, match.chairs, _labels(named), strict=True)
    ]


def _overview(match: Match, player_id: str | None, you: int | None, links: Links) -> dict[str, Any]:
    terms, game = match.terms, match.game
    code = terms.invite_code if you is not None and match.status == "waiting" else None
    return {
        "id": match.id,
        "version": match.version,
        "status": match.status,
        "rules": terms.rules,
        "visibility": terms.visibility,
        "host": match.host,
        "you": you,
        "my_seat": match.seat_held_by(player_id),
        "invited": player_id in match.invited,
        "invite_code": code,
        "invite_url": links.join_url + code if code and links.join_url else None,
        "free_seats": len(match.free_seats),
        "commitment": commitment(bytes.fromhex(terms.secret)),
        "fixed_deal": terms.fixed_deal,
        "turn_seconds": terms.turn_seconds,
        "holidays": terms.holidays,
        "rated": terms.rated,
        "tournament_id": terms.tournament_id,
        "matched": terms.matched,
        "hints": terms.hints,
        "deadline": match.deadline,
        "held_until": match.held_until,
        "paused": match.paused_since is not None,
        "expires_at": match.expires_at,
        "abort_reason": match.abort_reason,
        "can_conclude": match.may_conclude(you),
        "rematch_of": terms.rematch_of,
        "rematch_id": match.rematch_id,
        "rematch_status": _rematch_status(links.rematch) if match.rematch_id and links.rematch else None,
        "turn": game.turn if game else 0,
        "phase": game.phase if game and match.status == "playing" else None,
        "waiting_for": match.waiting_for,
    }


def _rematch_status(rematch: Match) -> RematchStatus:
    if rematch.game:
        return "started"
    return "offered" if rematch.status == "waiting" else "withdrawn"
