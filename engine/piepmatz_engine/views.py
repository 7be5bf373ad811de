"""A game as one viewer sees it. Built field by field from what may be shown, never by leaving out."""

from dataclasses import dataclass
from functools import lru_cache

from piepmatz_engine.cards import Card
from piepmatz_engine.game import Game, Phase
from piepmatz_engine.legal import legal_moves
from piepmatz_engine.moves import Move
from piepmatz_engine.scoring import Result, pairs
from piepmatz_engine.table import Table

# Every view needs them, and most moves leave the collections as they were.
_pairs = lru_cache(maxsize=1024)(pairs)


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int
    hand_size: int
    seed_count: int
    collection: tuple[Card, ...]
    pairs: tuple[tuple[Card, Card], ...]
    #: These three are None for other seats until the game has finished.
    hand: tuple[Card, ...] | None
    seeds: tuple[int, ...] | None
    chosen: tuple[Card, ...] | None


@dataclass(frozen=True, slots=True)
class View:
    rules: str
    #: The viewer's seat, or None for a spectator.
    you: int | None
    turn: int
    phase: Phase | None
    waiting_for: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    table: Table
    seats: tuple[SeatView, ...]
    result: Result | None


def view(game: Game, seat: int | None, *, reveal: bool = False) -> View:
    """`reveal` opens all hands and seeds, for looking back at a game that has finished since."""
    return View(
        rules=game.rules,
        you=seat,
        turn=game.turn,
        phase=game.phase,
        waiting_for=game.waiting_for,
        legal_moves=legal_moves(game, seat),
        table=game.table,
        seats=tuple(
            _seat_view(game, number, number if reveal else seat) for number in range(len(game.seats))
        ),
        result=game.result,
    )


def _seat_view(game: Game, number: int, viewer: int | None) -> SeatView:
    seat = game.seats[number]
    shown = number == viewer or game.result is not None
    return SeatView(
        seat=number,
        hand_size=len(seat.hand),
        seed_count=len(seat.seeds),
        collection=seat.collection,
        pairs=_pairs(game.rules, seat.collection),
        hand=seat.hand if shown else None,
        seeds=seat.seeds if shown else None,
        chosen=seat.chosen if shown else None,
    )
