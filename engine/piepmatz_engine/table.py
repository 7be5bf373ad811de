"""The parts of the table that lie face up."""

from dataclasses import dataclass

from piepmatz_engine.cards import Card, Pest, value_of


@dataclass(frozen=True, slots=True)
class Perch:
    #: None from when the bird is won until the next one moves up.
    bird: Card | None
    #: The bird that has waited longest comes first.
    ground: tuple[Card, ...] = ()

    @property
    def lead(self) -> int:
        """By how much the ground outweighs the bird on the perch."""
        return sum(map(value_of, self.ground)) - (value_of(self.bird) if self.bird else 0)

    @property
    def next_up(self) -> Card:
        """The highest ground bird; `max` gives the first of equals, which has waited longest."""
        return max(self.ground, key=value_of)

    def joined_by(self, card: Card) -> "Perch":
        return Perch(self.bird, (*self.ground, card))

    def moved_up(self, card: Card) -> "Perch":
        return Perch(card, tuple(other for other in self.ground if other != card))


@dataclass(frozen=True, slots=True)
class RowSeed:
    value: int
    pest: Pest | None = None


@dataclass(frozen=True, slots=True)
class Table:
    """What everybody sees: of the decks, only their sizes."""

    perches: tuple[Perch, ...]
    seed_row: tuple[RowSeed, ...]
    seed_deck_size: int
    bird_row: tuple[Card, ...]
    bird_deck_size: int
    start_seat: int
    last_round: bool
