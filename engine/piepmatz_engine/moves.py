"""What a player can do."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from piepmatz_engine.cards import Card


@dataclass(frozen=True, slots=True)
class Play:
    """Put a hand bird at the end of a perch's ground queue."""

    card: Card
    perch: int
    type: Literal["play"] = field(default="play", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Keep:
    """Move a hand bird to the collection, after a play that won nothing."""

    card: Card
    type: Literal["keep"] = field(default="keep", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Pass:
    """Keep nothing."""

    type: Literal["pass"] = field(default="pass", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Scare:
    """Give up a bird of the collection to a crow."""

    card: Card
    type: Literal["scare"] = field(default="scare", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Take:
    """Take a bird from the bird row."""

    card: Card
    type: Literal["take"] = field(default="take", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw the top of the bird deck."""

    type: Literal["draw"] = field(default="draw", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Finish:
    """Choose the two hand birds that join the collection at the end. Their order does not count."""

    cards: tuple[Card, ...]
    type: Literal["finish"] = field(default="finish", init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))


Move: TypeAlias = Play | Keep | Pass | Scare | Take | Draw | Finish

MOVE_TYPES: dict[str, type[Move]] = {
    "play": Play,
    "keep": Keep,
    "pass": Pass,
    "scare": Scare,
    "take": Take,
    "draw": Draw,
    "finish": Finish,
}
