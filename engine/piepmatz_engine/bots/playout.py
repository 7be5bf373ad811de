"""Playing a sampled deal on for a few turns, every seat doing what its judge likes best."""

import random

from piepmatz_engine.bots.judge import Judge, Option
from piepmatz_engine.bots.numbering import bird_points
from piepmatz_engine.bots.position import Position
from piepmatz_engine.game import Phase

#: A playout takes the judge's word at each of the searcher's next turns, with these weights, and then stops.
#: A later word sees more of what the option leads to, and an earlier one less of the cards' luck.
TURN_WEIGHTS = (0.4, 0.6)


def playout(judge: Judge, deal: Position, phase: Phase | None, option: Option, rng: random.Random) -> float:
    """The margin that the seat to move ends with, or may expect, after taking the option."""
    position, me, turns, judged = deal.copy(), deal.seat, 0, 0.0
    match phase:
        case "play":
            _play(judge, position, option, rng)
        case "keep":
            position.keep(option[1])
        case "scare":
            position.scare(option[1])
            _follow_chain(judge, position, rng)
        case "draw":
            position.draw(option[1])
        case _:
            return _final_margin(judge, position, me, option)
    while True:
        while position.must_draw():
            position.draw(max(judge.draws(position))[1])
        if position.end_turn():
            return judged + sum(TURN_WEIGHTS[turns:]) * _final_margin(judge, position, me)
        best = max(judge.plays(position))
        if position.seat == me:
            judged += TURN_WEIGHTS[turns] * (best[0] + _margin([sum(seeds) for seeds in position.seeds], me))
            if (turns := turns + 1) == len(TURN_WEIGHTS):
                return judged
        _play(judge, position, best, rng)


def _play(judge: Judge, position: Position, option: Option, rng: random.Random) -> None:
    position.play(option[1], option[2])
    position.keep(option[3])
    _follow_chain(judge, position, rng)


def _follow_chain(judge: Judge, position: Position, rng: random.Random) -> None:
    while position.follow_chain(rng):
        position.scare(max(judge.scares(position))[1])


def _final_margin(judge: Judge, position: Position, me: int, mine: Option | None = None) -> float:
    collections = []
    for seat, collection in enumerate(position.collections):
        position.seat = seat
        choice = mine if mine and seat == me else max(judge.finishes(position))
        collections.append(collection | 1 << choice[1] | 1 << choice[3])
    points = zip(bird_points(position.rules, collections), position.seeds, strict=True)
    return _margin([birds + sum(seeds) for birds, seeds in points], me)


def _margin(points: list[int], me: int) -> float:
    return points[me] - (sum(points) - points[me]) / (len(points) - 1)
