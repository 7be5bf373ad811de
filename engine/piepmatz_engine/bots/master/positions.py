"""From the other bots' `Position` to the compiled rules' game, and dealing its hidden cards anew."""

from collections.abc import Sequence

import numpy as np

from piepmatz_engine.bots.master.compiling import Record, compiled
from piepmatz_engine.bots.master.flocks import RULES
from piepmatz_engine.bots.master.rules import GAME, is_unseen, pop, push, random_below
from piepmatz_engine.bots.numbering import SEED
from piepmatz_engine.bots.position import Position
from piepmatz_engine.rulesets import RULESETS


def packed(position: Position, random_seed: int = 0) -> np.ndarray:
    """An array of one game."""
    game = (games := np.zeros(1, GAME))[0]
    players = len(position.hands)
    game["random"], game["rules"], game["players"] = random_seed, RULES.index(position.rules), players
    game["species"] = len(RULESETS[position.rules].box(players).birds) // 12
    game["perch_count"], game["last_round"] = len(position.perches), position.last_round
    game["seat"], game["start_seat"] = position.seat, position.start_seat
    game["pests"] = sum(not card & SEED for card in position.seed_deck)
    unseen = sum(1 << bird for cards in (position.bird_deck, *position.hands) for bird in cards)
    game["unseen"] = _by_species(unseen & ~position.shown)
    for seat, seeds in enumerate(position.seeds):
        game["flocks"][seat] = _by_species(position.collections[seat])
        game["seeds"][seat] = [seeds.count(value) for value in range(4)]
        game["seed_points"][seat] = sum(seeds)
        _fill(game["hands"][seat], position.hands[seat])
    for perch, queue in enumerate(position.perches):
        _fill(game["perches"][perch], queue)
    for name in ("bird_row", "seed_row", "bird_deck", "seed_deck"):
        _fill(game[name], getattr(position, name))
    _fill(game["chain"], [part for link in position.chain for part in link])
    return games


def _by_species(birds: int) -> list[int]:
    return [birds >> first & 0xFFF for first in range(0, 72, 12)]


def _fill(cards: np.ndarray, given: Sequence[int]) -> None:
    cards[: len(given)], cards[-1] = given, len(given)


@compiled
def deal_again(game: Record, knowing_seat: int) -> None:
    """Shuffles both decks, together with the unseen birds in all hands but one seat's."""
    for seat in range(game.players):
        for index in range(game.hands[seat, -1] * (seat != knowing_seat)):
            if is_unseen(game, game.hands[seat, index]):
                push(game.bird_deck, game.hands[seat, index])
    shuffle(game, game.bird_deck)
    shuffle(game, game.seed_deck)
    for seat in range(game.players):
        for index in range(game.hands[seat, -1] * (seat != knowing_seat)):
            if is_unseen(game, game.hands[seat, index]):
                game.hands[seat, index] = pop(game.bird_deck)


@compiled
def shuffle(game: Record, cards: Record) -> None:
    for index in range(cards[-1] - 1, 0, -1):
        other = random_below(game, index + 1)
        cards[index], cards[other] = cards[other], cards[index]
