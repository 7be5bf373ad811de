"""What a review says. Losses and luck are in chances of winning, so 0.06 is six percentage points.

The server stores these for good: add fields with defaults, and never rename or remove one.
"""

from dataclasses import dataclass

from piepmatz_engine.moves import Move


@dataclass(frozen=True, slots=True)
class SeatReview:
    seat: int
    loss: float
    luck: float
    #: The percentage of its decisions that lost nothing.
    accuracy: int
    decision_count: int


@dataclass(frozen=True, slots=True)
class Chances:
    version: int
    turn: int
    by_seat: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Tried:
    move: Move
    loss: float


@dataclass(frozen=True, slots=True)
class JudgedMove:
    #: Of the state in which it was made.
    version: int
    turn: int
    seat: int
    move: Move
    #: The move itself, unless another is clearly better.
    best: Move
    loss: float
    #: Why `best` is good, as in a hint. None if nothing was lost.
    reason: str | None = None
    sentence: str | None = None
    #: Every legal move, but only for a seat's costliest decisions.
    options: tuple[Tried, ...] = ()


@dataclass(frozen=True, slots=True)
class Review:
    seats: tuple[SeatReview, ...]
    chances: tuple[Chances, ...]
    decisions: tuple[JudgedMove, ...]

    def costliest(self, seat: int) -> list[JudgedMove]:
        """Up to three of the seat's mistakes, the worst first."""
        mistakes = (each for each in self.decisions if each.seat == seat and each.loss)
        return sorted(mistakes, key=lambda each: -each.loss)[:3]
