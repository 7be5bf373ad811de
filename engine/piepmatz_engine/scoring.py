"""Pairs, majorities and who wins."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from piepmatz_engine.cards import BIRDS, Card, species_of
from piepmatz_engine.rulesets import PAIR_POINTS, RULESETS


@dataclass(frozen=True, slots=True)
class Score:
    seat: int
    pairs: int
    pair_points: int
    majority_points: int
    seed_points: int
    total: int


@dataclass(frozen=True, slots=True)
class Result:
    scores: tuple[Score, ...]
    winners: tuple[int, ...]


def pairs(rules: str, collection: Collection[Card]) -> tuple[tuple[Card, Card], ...]:
    """As many (female, male) as can be made. Where there is a choice, the lowest values pair up."""
    by_value = RULESETS[rules].pairs_need_equal_values
    single_females: dict[tuple[str, int], list[Card]] = {}
    found = []
    for card in sorted(collection):  # which puts a species' females before its males
        species, sex, value = BIRDS[card]
        kind = (species, value if by_value else 0)
        if sex == "f":
            single_females.setdefault(kind, []).append(card)
        elif females := single_females.get(kind):
            found.append((females.pop(0), card))
    return tuple(found)


def majorities(collections: Sequence[Collection[Card]]) -> tuple[frozenset[str], ...]:
    """For each seat, the species of which it has some and nobody has more."""
    counts = [Counter(map(species_of, collection)) for collection in collections]
    return tuple(
        frozenset(species for species, own in count.items() if all(own >= other[species] for other in counts))
        for count in counts
    )


def score(
    rules: str,
    collections: Sequence[Collection[Card]],
    seeds: Sequence[Collection[int]],
    resigned: Collection[int] = (),
) -> Result:
    """Every seat is scored, but a resigned one cannot win."""
    ruleset = RULESETS[rules]
    scores = []
    for seat, leading in enumerate(majorities(collections)):
        pair_count = len(pairs(rules, collections[seat]))
        parts = (
            pair_count * PAIR_POINTS,
            sum(ruleset.points(card) for card in collections[seat] if species_of(card) in leading),
            sum(seeds[seat]),
        )
        scores.append(Score(seat, pair_count, *parts, total=sum(parts)))
    ranks = {each.seat: (each.total, each.pairs) for each in scores if each.seat not in resigned}
    best = max(ranks.values(), default=None)
    return Result(tuple(scores), tuple(seat for seat, rank in ranks.items() if rank == best))
