"""Yardsticks for the arena, not meant for people to play against."""

import random
from collections.abc import Sequence

from piepmatz_engine.bots.knowledge import Knowledge
from piepmatz_engine.bots.numbering import NUMBER, VALUE, bird_points
from piepmatz_engine.bots.position import NO_BIRD, Position, scareable
from piepmatz_engine.bots.search import Budget
from piepmatz_engine.moves import Draw, Finish, Keep, Move, Play, Scare, Take
from piepmatz_engine.rulesets import FINAL_CHOICE_SIZE
from piepmatz_engine.views import View
from piepmatz_engine.visibility import SeenEvent


class RandomMoves:
    def choose(self, view: View, events: Sequence[SeenEvent], rng: random.Random) -> Move:
        return rng.choice(view.legal_moves)


class MonteCarlo:
    """Tries every legal move on sampled deals, with random moves to the end, and takes the best mean margin.

    It has `hard`'s memory and fast positions, so that a match between the two compares only their search.
    """

    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def choose(self, view: View, events: Sequence[SeenEvent], rng: random.Random) -> Move:
        allows, knowledge = self._budget.start(), Knowledge(view, events)
        moves = rng.sample(view.legal_moves, len(view.legal_moves))
        totals = [0.0] * len(moves)
        while len(moves) > 1:
            deal = knowledge.deal(rng)
            margins = [_random_game(deal.copy(), move, rng) for move in moves if allows()]
            if len(margins) < len(moves):
                break
            totals = [total + margin for total, margin in zip(totals, margins, strict=True)]
        return moves[totals.index(max(totals))]


def _random_game(position: Position, move: Move, rng: random.Random) -> float:
    me = position.seat
    match move:
        case Play(card, perch):
            _play(position, NUMBER[card], perch, rng)
        case Keep(card):
            position.keep(NUMBER[card])
        case Scare(card):
            position.scare(NUMBER[card])
            _follow_chain(position, rng)
        case Take(card):
            position.draw(NUMBER[card])
        case Draw():
            position.draw(NO_BIRD)
        case Finish(cards):
            position.hands[me] = [NUMBER[card] for card in cards]
    while not isinstance(move, Finish):
        while position.must_draw():
            position.draw(
                rng.choice([*position.bird_row, NO_BIRD] if position.bird_deck else position.bird_row)
            )
        if position.end_turn():
            break
        _play(position, rng.choice(position.hands[position.seat]), rng.randrange(len(position.perches)), rng)
    for seat, hand in enumerate(position.hands):
        position.collections[seat] |= sum(1 << bird for bird in rng.sample(hand, FINAL_CHOICE_SIZE))
    birds = bird_points(position.rules, position.collections)
    totals = [points + sum(seeds) for points, seeds in zip(birds, position.seeds, strict=True)]
    return totals.pop(me) - max(totals)


def _play(position: Position, bird: int, perch: int, rng: random.Random) -> None:
    position.play(bird, perch)
    if position.chain:
        _follow_chain(position, rng)
    else:
        keepable = [other for other in position.hands[position.seat] if VALUE[other] <= VALUE[bird]]
        position.keep(rng.choice([*keepable, NO_BIRD]))


def _follow_chain(position: Position, rng: random.Random) -> None:
    while position.follow_chain(rng):
        position.scare(rng.choice(scareable(position.collections[position.seat])))
