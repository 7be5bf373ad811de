"""Positions that a player can check, written in the game's own words."""

from dataclasses import replace

from piepmatz_engine import BIRDS, decide, make_move, new_game
from piepmatz_engine.game import Seat
from piepmatz_engine.table import Perch, RowSeed

ZERO_SECRET = bytes(32)


def birds(text):
    return tuple(text.split())


def seed_cards(text):
    """`1 crow 3`: seeds by value, pests by name."""
    return tuple(int(word) if word.isdigit() else word for word in text.split())


def row(text):
    """`1 2+crow 3`: from position 1, with a crow on the second seed."""
    return tuple(RowSeed(int(word[0]), word[2:] or None) for word in text.split())


def table(
    *,
    perch="sparrow-f3",
    ground="",
    hand="",
    collection="",
    seeds="",
    seed_row="1 2 3 1",
    seed_deck="2 2 2 2 2 2 2 2",
    bird_row=None,
    bird_deck=None,
    players=2,
    **rest,
):
    """Seat 0 is to play, and `perch` and `ground` are perch 0's.

    Birds that are not named come from the box: they fill the hands up to four, the row and the deck.
    """
    named = birds(" ".join([perch, ground, hand, collection, bird_row or "", bird_deck or ""]))
    spare = [card for card in BIRDS if card not in named]

    def some(count):
        return tuple(spare.pop() for _ in range(count))

    own = Seat(tuple(sorted(birds(hand) + some(4 - len(birds(hand))))), seed_cards(seeds), birds(collection))
    game, _ = new_game(ZERO_SECRET, players)
    return replace(
        game,
        perches=(Perch(perch, birds(ground)), *map(Perch, some(len(game.perches) - 1))),
        seats=(own, *(Seat(tuple(sorted(some(4)))) for _ in range(players - 1))),
        seed_row=row(seed_row),
        seed_deck=seed_cards(seed_deck),
        bird_row=some(3) if bird_row is None else birds(bird_row),
        bird_deck=some(20) if bird_deck is None else birds(bird_deck),
        **{"start_seat": 0, "active_seat": 0} | rest,
    )


def after(game, *moves):
    """Each move is made by the first seat that the game waits for."""
    for move in moves:
        game, _ = make_move(game, game.waiting_for[0], move)
    return game


def story(game, move):
    """The types of the events that a move causes."""
    return [event.type for event in decide(game, game.waiting_for[0], move)]
