"""Scores for showing: how they stand during a game, and the places and parts of the final ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from piepmatz_engine.cards import Card, species_of
from piepmatz_engine.game import Game
from piepmatz_engine.rulesets import PAIR_POINTS, RULESETS
from piepmatz_engine.scoring import Result, Score, majorities, pairs
from piepmatz_engine.views import View


@dataclass(frozen=True, slots=True)
class Standing:
    """A seat's score if the game ended now."""

    seat: int
    pair_points: int
    majority_points: int
    majorities: tuple[str, ...]
    #: These two are None where the viewer cannot see the seat's seeds.
    seed_points: int | None
    total: int | None


@dataclass(frozen=True, slots=True)
class SpeciesScore:
    species: str
    birds: tuple[Card, ...]
    #: What each of the birds is worth in a majority.
    bird_points: tuple[int, ...]
    pairs: int
    pair_points: int
    majority: bool
    majority_points: int


@dataclass(frozen=True, slots=True)
class PlacedScore(Score):
    place: int


@dataclass(frozen=True, slots=True)
class ExplainedScore(PlacedScore):
    species: tuple[SpeciesScore, ...]


@dataclass(frozen=True, slots=True)
class PlacedResult(Result):
    scores: tuple[PlacedScore, ...]


@dataclass(frozen=True, slots=True)
class ExplainedResult(PlacedResult):
    scores: tuple[ExplainedScore, ...]


def standings(seen: View) -> tuple[Standing, ...]:
    """Made from a view, so that it cannot give away anybody's seeds."""
    leads = _leads(seen.rules, tuple(seat.collection for seat in seen.seats))
    found = []
    for seat, (majority_points, species) in zip(seen.seats, leads, strict=True):
        pair_points = len(seat.pairs) * PAIR_POINTS
        seed_points = None if seat.seeds is None else sum(seat.seeds)
        total = None if seed_points is None else pair_points + majority_points + seed_points
        found.append(Standing(seat.seat, pair_points, majority_points, species, seed_points, total))
    return tuple(found)


@lru_cache(maxsize=1024)  # every state needs this, and most moves leave the collections as they were
def _leads(rules: str, collections: tuple[tuple[Card, ...], ...]) -> tuple[tuple[int, tuple[str, ...]], ...]:
    """For each seat, the points of its majorities and their species."""
    points = RULESETS[rules].points
    return tuple(
        (
            sum(points(card) for card in collection if species_of(card) in leading),
            tuple(sorted(leading)),
        )
        for collection, leading in zip(collections, majorities(collections), strict=True)
    )


def places(ranks: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """The highest rank gets place 1. Equals share a place, and the next is skipped: 1, 1, 3."""
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)


def placed(game: Game) -> PlacedResult | None:
    """The result with each seat's place. Resigned seats come after all the others."""
    if (result := game.result) is None:
        return None
    order = places([(each.seat not in game.resigned, each.total, each.pairs) for each in result.scores])
    scores = tuple(PlacedScore(*_parts(each), order[each.seat]) for each in result.scores)
    return PlacedResult(scores, result.winners)


def explained(game: Game) -> ExplainedResult | None:
    """As `placed`, and with what each species scored."""
    if (result := placed(game)) is None:
        return None
    leading = majorities([seat.collection for seat in game.seats])
    scores = tuple(
        ExplainedScore(*_parts(each), each.place, _by_species(game.rules, seat.collection, own))
        for each, seat, own in zip(result.scores, game.seats, leading, strict=True)
    )
    return ExplainedResult(scores, result.winners)


def _parts(score: Score) -> tuple[int, int, int, int, int, int]:
    return score.seat, score.pairs, score.pair_points, score.majority_points, score.seed_points, score.total


def _by_species(
    rules: str, collection: Collection[Card], leading: Collection[str]
) -> tuple[SpeciesScore, ...]:
    found = []
    for species in sorted(set(map(species_of, collection))):
        birds = tuple(sorted(card for card in collection if species_of(card) == species))
        points, count = tuple(map(RULESETS[rules].points, birds)), len(pairs(rules, birds))
        leads = species in leading
        found.append(
            SpeciesScore(
                species, birds, points, count, count * PAIR_POINTS, leads, sum(points) if leads else 0
            )
        )
    return tuple(found)
