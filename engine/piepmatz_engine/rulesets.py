"""The rulesets. Stored games name theirs, so none ever changes: a correction is a new ruleset."""

from collections import Counter
from dataclasses import dataclass

from piepmatz_engine.cards import BIRDS, CROW, PESTS, SEEDS, Card, Pest, species_of, value_of

PLAYER_COUNTS = (2, 3, 4)
HAND_SIZE = 4
BIRD_ROW_SIZE = 3
SEED_ROW_SIZE = 4
FINAL_CHOICE_SIZE = 2
SQUIRREL_LOOT = 2
PAIR_POINTS = 5


@dataclass(frozen=True, slots=True)
class Box:
    """The cards that one game is played with, each kind in ascending order."""

    birds: tuple[Card, ...]
    seeds: tuple[int, ...]
    pests: tuple[Pest, ...]


FULL_BOX = Box(tuple(BIRDS), SEEDS, PESTS)
SMALL_BOX = Box(
    birds=tuple(card for card in BIRDS if species_of(card) != "yellowhammer"),
    seeds=tuple((Counter(SEEDS) - Counter((1, 2, 2, 3))).elements()),
    pests=tuple((Counter(PESTS) - Counter((CROW,))).elements()),
)


@dataclass(frozen=True, slots=True)
class Ruleset:
    name: str
    pairs_need_equal_values: bool
    #: What a bird of the value 1 to 6 scores in a majority.
    majority_points: tuple[int, ...]
    box_for_two: Box

    def box(self, players: int) -> Box:
        return self.box_for_two if players == 2 else FULL_BOX

    def points(self, card: Card) -> int:
        return self.majority_points[value_of(card) - 1]


RULESETS = {
    ruleset.name: ruleset
    for ruleset in (
        Ruleset("basic", False, (1, 2, 3, 4, 5, 6), FULL_BOX),
        Ruleset("tabletop", True, (1, 1, 2, 2, 3, 3), SMALL_BOX),
    )
}


def perch_count(players: int) -> int:
    return 3 if players == 4 else 2
