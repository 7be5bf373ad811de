"""`master`'s compiled rules play the same games as the engine, and its network sees no hidden bird."""

import random
import subprocess
import sys

import numba
import numpy as np
import pytest

from piepmatz_engine import Draw, Keep, Play, Scare, Take, view
from piepmatz_engine.bots.master import features, rules
from piepmatz_engine.bots.master.compiling import entry_point
from piepmatz_engine.bots.master.decisions import Decision
from piepmatz_engine.bots.master.network import Workspace, evaluate, trained_weights
from piepmatz_engine.bots.master.positions import deal_again, packed
from piepmatz_engine.bots.numbering import NUMBER, numbers
from piepmatz_engine.bots.position import NO_BIRD
from tests.engine.bots.test_position import position_of
from tests.support.games import SEEDS, every_table, random_game, seen_by

LISTS = ("hands", "perches", "bird_row", "seed_row", "chain", "bird_deck", "seed_deck")
KINDS = {Play: 0, Keep: 1, Scare: 2, Take: 3, Draw: 3}


@numba.njit
def advance(games, kind, bird, perch):
    """Makes a move, and returns whether the final choice has come."""
    game = games[0]
    if kind == 0:
        rules.play(game, bird, perch)
        if not game.chain[-1]:
            return False
    elif kind == 1:
        rules.keep(game, bird)
    elif kind == 2:
        rules.toggle(game, game.seat, bird)
    else:
        rules.draw(game, bird)
    return not (rules.follow_chain(game, False) or rules.must_draw(game)) and rules.end_turn(game)


@numba.njit
def outcome(games, seat):
    return rules.points(games[0], seat), rules.share_of_win(games[0], seat)


@numba.njit
def describe_and_deal_again(games, inputs):
    features.describe(games[0], games[0].seat, 0, inputs[0])
    deal_again(games[0], games[0].seat)
    features.describe(games[0], games[0].seat, 0, inputs[1])


@numba.njit
def judged(games, judges, inputs):
    features.describe(games[0], games[0].seat, 0, inputs[0])
    return evaluate(judges[0], inputs[0], games[0])


def plain(games):
    game = games[0]
    lists = {name: [each[: each[-1]].tolist() for each in np.atleast_2d(game[name])] for name in LISTS}
    lists["hands"] = list(map(sorted, lists["hands"]))
    return lists | {name: game[name].tolist() for name in game.dtype.names if name not in (*LISTS, "random")}


def as_it_lies(game, log):
    position = position_of(game)
    position.shown = sum(1 << NUMBER[event.card] for event in log if event.type == "bird_taken")
    return packed(position)


@every_table
def test_the_compiled_rules_follow_the_engine_move_by_move_to_the_same_result(rules, players):
    for seed in SEEDS:
        steps = random_game(rules, players, seed)
        games = as_it_lies(steps[0].game, ())
        for _, log, seat, move, events, then in steps[:-players]:
            bird = NUMBER.get(getattr(move, "card", None), NO_BIRD)
            over = advance(games, KINDS.get(type(move), 1), bird, getattr(move, "perch", 0))

            expected = as_it_lies(then, (*log, *events))
            if any(event.type == "seeds_stolen" for event in events):  # as many, but its own choice
                assert games["seeds"][0, seat].sum() == expected["seeds"][0, seat].sum()
                assert games["seeds"][0, seat] @ range(4) == games["seed_points"][0, seat]
                games[["seeds", "seed_points"]] = expected[["seeds", "seed_points"]]
            assert over == (then.phase == "finish")
            games["seat"] = expected["seat"] if over else games["seat"]
            assert plain(games) == plain(expected)

        for _, _, seat, move, *_ in steps[-players:]:
            for bird in numbers(move.cards):
                games["flocks"][0, seat, bird // 12] |= 1 << bird % 12
        result = steps[-1][-1].result
        assert [outcome(games, seat) for seat in range(players)] == [
            (score.total, pytest.approx((score.seat in result.winners) / len(result.winners)))
            for score in result.scores
        ]


def test_dealing_again_changes_the_hidden_birds_and_nothing_that_the_network_is_told():
    changed = 0
    for game, log, *_ in random_game("basic", 4, 0)[:-4]:
        games, inputs = as_it_lies(game, log), np.zeros(2, features.INPUTS)
        before = plain(games)

        describe_and_deal_again(games, inputs)

        assert inputs[0] == inputs[1]
        after = plain(games)
        birds = [sorted(sum(each["hands"] + each["bird_deck"], [])) for each in (before, after)]  # noqa: RUF017
        assert birds[0] == birds[1]
        changed += before["hands"] != after["hands"]
    assert changed > 30


def test_the_cache_of_species_changes_no_estimate():
    weights = trained_weights("basic", 4)
    used = Workspace(weights)
    for game, log, *_ in random_game("basic", 4, 0)[:-4]:
        games, new = as_it_lies(game, log), Workspace(weights)
        assert judged(games, used.judge, used.inputs) == judged(games, new.judge, new.inputs)


@every_table
def test_a_decisions_options_are_its_legal_moves(rules, players):
    for game, log, seat, *_ in random_game(rules, players, 1):
        seen = view(game, seat)
        options = Decision(seen, seen_by(seat, log), random.Random(0)).options
        assert {option.move for option in options} == set(seen.legal_moves)


def test_an_entry_point_runs_where_its_code_cannot_be_kept():
    """numba fails alike for a function with no file, and for a user who may write nowhere."""
    assert entry_point(eval("lambda number: number + 1"))(1) == 2


def test_making_the_bot_compiles_all_that_its_moves_need():
    script = """
from piepmatz_engine.bots import make_bot
from piepmatz_engine.bots.master import search

make_bot("master")
print(len(search.rank.signatures), len(search.play_out.signatures))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["1", "1"]
