import random
from itertools import count

import pytest

from piepmatz_engine import Finish, Keep, Play, Scare, view
from piepmatz_engine.bots import HARD_SECONDS, LEVELS, lanes, make_bot
from piepmatz_engine.bots.baselines import MonteCarlo, RandomMoves
from piepmatz_engine.bots.greedy import Greedy
from piepmatz_engine.bots.search import Budget, race
from piepmatz_engine.game import Step
from tests.support.games import decisions, every_table, random_game, seen_by
from tests.support.positions import after, birds, table


@every_table
def test_every_bot_makes_a_legal_move_in_every_position(rules, players):
    rng = random.Random(0)
    bots = [make_bot(level, playouts=5) for level in LEVELS]
    bots += [RandomMoves(), Greedy(), MonteCarlo(Budget(playouts=4))]
    for game, log, seat, *_ in decisions(rules, players, games=1):
        seen, events = view(game, seat), seen_by(seat, log)
        for bot in bots:
            assert bot.choose(seen, events, rng) in seen.legal_moves


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_a_sound_bot_sees_the_obvious(level):
    def choice(game):
        return make_bot(level, playouts=100).choose(view(game, 0), (), random.Random(0))

    ground, hand = (
        "chaffinch-f2 chaffinch-m2 sparrow-m2",
        "bullfinch-m4 blackbird-f1 greenfinch-f1 sparrow-f1",
    )
    assert choice(table(perch="sparrow-f6", ground=ground, hand=hand)).perch == 0

    hand = "bullfinch-m5 chaffinch-f5 blackbird-f6 greenfinch-f6"
    game = table(perch="sparrow-f6", hand=hand, collection="chaffinch-m4")
    assert choice(after(game, Play("bullfinch-m5", perch=0))) == Keep("chaffinch-f5")

    game = table(hand="bullfinch-m4", seed_row="1+crow 2 3 1", collection="sparrow-f1 sparrow-m6")
    assert choice(after(game, Play("bullfinch-m4", perch=0))) == Scare("sparrow-f1")

    hand = "bullfinch-m1 chaffinch-f6 chaffinch-m5 greenfinch-f1"
    game = table(hand=hand, step=Step.FINISH, last_round=True)
    assert choice(game) == Finish(birds("chaffinch-f6 chaffinch-m5"))


def test_hard_with_no_time_still_moves_as_the_judge_says():
    game, log, seat, *_ = random_game("basic", 2, 0)[0]
    asked = view(game, seat), seen_by(seat, log), random.Random(0)
    assert make_bot("hard", playouts=0).choose(*asked) == make_bot("normal").choose(*asked)


def test_hard_stops_thinking_when_its_clock_says_so():
    game, log, seat, *_ = random_game("basic", 2, 0)[0]
    readings = count()
    bot = make_bot("hard", clock=lambda: next(readings) * HARD_SECONDS / 10)

    bot.choose(view(game, seat), seen_by(seat, log), random.Random(0))

    assert 10 < next(readings) < 20


def test_the_race_gives_all_options_the_same_deals_and_drops_one_that_trails():
    def playout(luck, option):
        return luck + {"good": 1, "as good": 1, "poor": 0.9}[option]

    allows = Budget(playouts=100).start()
    results = race(
        ["poor", "good", "as good"], lambda rng: rng.gauss(0, 50), playout, allows, random.Random(0)
    )

    assert list(results) == ["good", "as good"]
    assert results["good"] == results["as good"]
    assert len(results["good"]) == 8 + (100 - 3 * 8) // 2


def test_a_layer_in_one_integer_reads_as_a_plain_one():
    rng = random.Random(0)
    for _ in range(50):
        rows = [[rng.randint(-200, 200) for _ in range(224)] for _ in range(30)]
        plain = sum(max(0, sum(unit)) * (-1) ** index for index, unit in enumerate(zip(*rows, strict=True)))
        assert lanes.reader(224)(sum(map(lanes.pack, rows), lanes.zero(224))) == plain / lanes.POINT


def test_a_bot_that_cannot_be_made_says_why():
    with pytest.raises(ValueError, match="the levels are easy, normal, hard"):
        make_bot("brutal")
    with pytest.raises(ValueError, match="needs a clock"):
        make_bot("hard", seconds=1)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("viewer", [1, None])
def test_a_bot_that_is_asked_out_of_turn_says_so(level, viewer):
    with pytest.raises(ValueError, match="no legal move"):
        make_bot(level).choose(view(table(), viewer), (), random.Random(0))
