"""The cards. A bird is its id, such as `sparrow-f4`; a seed is its value; a pest is its name."""

from typing import Final, Literal, NamedTuple, TypeAlias

Card: TypeAlias = str
Pest: TypeAlias = Literal["crow", "squirrel"]
SeedDeckCard: TypeAlias = int | Pest

CROW: Final = "crow"
SQUIRREL: Final = "squirrel"

SPECIES = ("blackbird", "bullfinch", "chaffinch", "greenfinch", "sparrow", "yellowhammer")
SEEDS = (1,) * 10 + (2,) * 10 + (3,) * 10
PESTS: tuple[Pest, ...] = (CROW,) * 3 + (SQUIRREL,) * 3


class Bird(NamedTuple):
    species: str
    sex: Literal["f", "m"]
    value: int


_SEXES: tuple[Literal["f", "m"], ...] = ("f", "m")

#: All 72 birds by id, in the alphabetical order that the shuffle starts from.
BIRDS: dict[Card, Bird] = {
    f"{species}-{sex}{value}": Bird(species, sex, value)
    for species in SPECIES
    for sex in _SEXES
    for value in range(1, 7)
}


def value_of(card: Card) -> int:
    return BIRDS[card].value


def species_of(card: Card) -> str:
    return BIRDS[card].species
