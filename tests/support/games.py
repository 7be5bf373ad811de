"""Whole games on the engine alone, the same on every run."""

import random
from functools import cache, partial
from typing import NamedTuple

import pytest

from piepmatz_engine import RULESETS, Game, Move, legal_moves, make_move, new_game, visible
from piepmatz_engine.cards import value_of
from piepmatz_engine.previewing import preview

TABLES = [(rules, players) for rules in RULESETS for players in (2, 3, 4)]
#: With `basic` and four players, the first is one of the rare games in which the birds run out.
SEEDS = (83, 0, 1, 2, 3, 4)
every_table = pytest.mark.parametrize(("rules", "players"), TABLES)


class Decision(NamedTuple):
    game: Game
    #: All events up to `game`.
    log: tuple
    seat: int
    move: Move
    events: tuple
    then: Game


def seen_by(seat, log):
    return tuple(visible(event, seat) for event in log)


@cache
def random_game(rules, players, seed):
    """Its decisions, in order."""
    rng = random.Random(f"{rules} {players} {seed}")
    game, log = new_game(rng.randbytes(32), players, rules)
    decisions = []
    while game.result is None:
        assert len(decisions) < 400, "the game does not end"
        seat = rng.choice(game.waiting_for)
        moves = rng.sample(legal := legal_moves(game, seat), len(legal))
        move = min(moves, key=partial(_thrifty, game, seat)) if seed % 2 else moves[0]
        then, events = make_move(game, seat, move)
        decisions.append(Decision(game, tuple(log), seat, move, tuple(events), then))
        game, log = then, log + events
    return tuple(decisions)


def _thrifty(game, seat, move):
    """Sorts first the moves that use up birds and spare seeds, so that some games end for want of birds."""
    match move.type:
        case "play":
            won = preview(game.table, move).birds
            can_keep = sum(value_of(card) <= value_of(move.card) for card in game.seats[seat].hand) > 1
            return len(won), not can_keep, -value_of(move.card) if won else value_of(move.card)
        case "keep":
            return (-value_of(move.card),)
    return (0,)


def decisions(rules, players, games=None):
    return [decision for seed in SEEDS[:games] for decision in random_game(rules, players, seed)]


def finished(rules="basic", players=2, seed=0):
    """A finished game and its log."""
    last = random_game(rules, players, seed)[-1]
    return last.then, last.log + last.events
