"""The full state of a game, hidden cards included. Only `view` may turn it into something to show."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias

from piepmatz_engine.cards import Card, Pest, SeedDeckCard
from piepmatz_engine.rulesets import BIRD_ROW_SIZE, HAND_SIZE
from piepmatz_engine.scoring import Result
from piepmatz_engine.table import Perch, RowSeed, Table

Phase: TypeAlias = Literal["play", "keep", "scare", "draw", "finish", "resolving"]


class Step(StrEnum):
    """What comes next. Finer than a phase, which only says whether somebody must decide."""

    BEGIN = "begin"
    PLAY = "play"
    KEEP = "keep"
    TAKE_SEED = "take_seed"
    WIN_BIRD = "win_bird"
    SCARE = "scare"
    STEAL = "steal"
    MOVE_UP = "move_up"
    RESTOCK = "restock"
    FINISH = "finish"
    OVER = "over"


_ALWAYS_ASKED: dict[Step, Phase] = {Step.PLAY: "play", Step.KEEP: "keep", Step.SCARE: "scare"}


@dataclass(frozen=True)
class Seat:
    #: Hand and seeds are kept sorted, so that their order says nothing of where a card came from.
    hand: tuple[Card, ...]
    seeds: tuple[int, ...] = ()
    collection: tuple[Card, ...] = ()
    chosen: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Game:
    rules: str
    secret: str
    perches: tuple[Perch, ...]
    seed_row: tuple[RowSeed, ...]
    seed_deck: tuple[SeedDeckCard, ...]
    bird_row: tuple[Card, ...]
    bird_deck: tuple[Card, ...]
    seats: tuple[Seat, ...]
    start_seat: int
    active_seat: int
    step: Step = Step.BEGIN
    turn: int = 0
    #: Where this turn's bird was played.
    active_perch: int = 0
    #: A pest that was taken and has yet to act.
    pest: Pest | None = None
    squirrels_taken: int = 0
    last_round: bool = False
    resigned: tuple[int, ...] = ()
    result: Result | None = None

    @property
    def bird_row_needs_refill(self) -> bool:
        return len(self.bird_row) < BIRD_ROW_SIZE and bool(self.bird_deck)

    @property
    def hand_is_short(self) -> bool:
        return len(self.seats[self.active_seat].hand) < HAND_SIZE

    @property
    def phase(self) -> Phase | None:
        """The decision that the game waits for; `resolving` between two, and None after the end."""
        if asked := _ALWAYS_ASKED.get(self.step):
            return asked
        if self.step is Step.RESTOCK and self.hand_is_short and self.bird_row:
            return "resolving" if self.bird_row_needs_refill else "draw"
        if self.step is Step.FINISH and not all(seat.chosen for seat in self.seats):
            return "finish"
        return None if self.step is Step.OVER else "resolving"

    @property
    def waiting_for(self) -> tuple[int, ...]:
        if self.step is Step.FINISH:
            return tuple(number for number, seat in enumerate(self.seats) if not seat.chosen)
        return () if self.phase in (None, "resolving") else (self.active_seat,)

    @property
    def table(self) -> Table:
        return Table(
            self.perches,
            self.seed_row,
            len(self.seed_deck),
            self.bird_row,
            len(self.bird_deck),
            self.start_seat,
            self.last_round,
        )
