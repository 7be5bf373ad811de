"""Going for what pays at once: `easy`'s impulse, and a yardstick for the arena."""

import random
from collections.abc import Sequence

from piepmatz_engine.bots.interface import own_seat
from piepmatz_engine.bots.numbering import bird_points, set_of
from piepmatz_engine.cards import Card, value_of
from piepmatz_engine.moves import Finish, Keep, Move, Play, Scare, Take
from piepmatz_engine.previewing import preview
from piepmatz_engine.views import View
from piepmatz_engine.visibility import SeenEvent

#: What a bird and a pest are felt to be worth, whatever they score.
BIRD, PEST = 2.0, 4.0


class Greedy:
    """Never thinks of what a play offers the next seat, nor of the bird that it gives up."""

    def choose(self, view: View, events: Sequence[SeenEvent], rng: random.Random) -> Move:
        seat = own_seat(view)
        return max(view.legal_moves, key=lambda move: (_appeal(view, seat, move), rng.random()))


def _appeal(view: View, seat: int, move: Move) -> float:
    match move:
        case Play(card):
            won = preview(view.table, move)
            if won.birds:
                return (
                    _gain(view, seat, *won.birds) + sum(won.seeds) + won.blind_cards - PEST * len(won.pests)
                )
            hand = view.seats[seat].hand or ()
            keepable = (other for other in hand if other != card and value_of(other) <= value_of(card))
            return max((_gain(view, seat, other) for other in keepable), default=0)
        case Keep(card) | Take(card) | Scare(card):
            return _gain(view, seat, card)
        case Finish(cards):
            return _gain(view, seat, *cards)
        case _:
            return 0


def _gain(view: View, seat: int, *cards: Card) -> float:
    """What the birds would change if the game ended now. One that the seat owns already is taken away."""
    collections = [set_of(each.collection) for each in view.seats]
    collections[seat] ^= set_of(cards)
    points = bird_points(view.rules, collections)
    before = bird_points(view.rules, [set_of(each.collection) for each in view.seats])
    changes = [now - then for now, then in zip(points, before, strict=True)]
    return changes[seat] - (sum(changes) - changes[seat]) / (len(changes) - 1) + BIRD * len(cards)
