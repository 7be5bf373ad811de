import pytest

from piepmatz_engine import IllegalMove, NotYourTurn, Pass, Play, make_move
from piepmatz_engine.table import Perch
from tests.support.positions import after, birds, row, story, table


def test_a_played_bird_joins_the_end_of_the_queue():
    game = table(perch="sparrow-f6", ground="chaffinch-f3", hand="bullfinch-m1")
    game = after(game, Play("bullfinch-m1", perch=0))
    assert game.perches[0] == Perch("sparrow-f6", birds("chaffinch-f3 bullfinch-m1"))
    assert "bullfinch-m1" not in game.seats[0].hand


def test_a_lead_of_one_wins_the_nearest_seed_and_the_bird_on_the_perch():
    game = table(perch="sparrow-f3", hand="bullfinch-m4", seed_row="1 2 3 1")
    game = after(game, Play("bullfinch-m4", perch=0))
    assert game.seats[0].collection == birds("sparrow-f3")
    assert game.seats[0].seeds == (1,)
    assert game.perches[0] == Perch("bullfinch-m4")


def test_the_lead_names_the_seed_and_the_row_closes_up():
    game = table(perch="sparrow-f3", hand="bullfinch-m6", seed_row="1 2 3 1")
    game = after(game, Play("bullfinch-m6", perch=0))
    assert game.seats[0].seeds == (3,)
    assert game.seed_row == row("1 2 1")


def test_a_seed_cannot_be_declined_even_with_a_pest_on_it():
    game = table(perch="sparrow-f3", hand="bullfinch-m4", seed_row="1+squirrel 2 3 1")
    assert story(game, Play("bullfinch-m4", perch=0)) == [
        "bird_played",
        "seed_taken",
        "bird_won",
        "seeds_stolen",
        "bird_moved_up",
    ]


def test_a_lead_beyond_the_row_takes_the_top_of_the_seed_deck():
    game = table(perch="sparrow-f1", hand="bullfinch-m6", seed_row="1 2 3 1", seed_deck="3 1")
    game = after(game, Play("bullfinch-m6", perch=0))
    assert (game.seats[0].seeds, game.seats[0].collection) == ((3,), birds("sparrow-f1"))
    assert (game.seed_row, game.seed_deck) == (row("1 2 3 1"), (1,))


def test_the_highest_ground_bird_moves_up():
    game = table(perch="sparrow-f5", ground="chaffinch-f1 blackbird-m4", hand="bullfinch-m2")
    game = after(game, Play("bullfinch-m2", perch=0))
    assert game.perches[0] == Perch("blackbird-m4", birds("chaffinch-f1 bullfinch-m2"))


def test_of_equal_ground_birds_the_one_that_has_waited_longest_moves_up():
    game = table(perch="sparrow-f5", ground="greenfinch-m3", hand="blackbird-f3")
    game = after(game, Play("blackbird-f3", perch=0))
    assert game.perches[0] == Perch("greenfinch-m3", birds("blackbird-f3"))


@pytest.mark.parametrize("perch", [-1, 2])
def test_a_bird_needs_a_perch_that_exists(perch):
    with pytest.raises(IllegalMove, match="numbered 0 to 1"):
        after(table(hand="bullfinch-m1"), Play("bullfinch-m1", perch))


def test_a_bird_that_one_does_not_hold_is_refused_alike_wherever_it_lies():
    game, refusals = table(), set()
    for card in (game.seats[1].hand[0], game.bird_deck[0], game.bird_row[0], "sparrow-f3", "dodo-m1"):
        with pytest.raises(IllegalMove, match="a bird that you hold") as refusal:
            after(game, Play(card, perch=0))
        refusals.add(str(refusal.value))
    assert len(refusals) == 1


def test_a_turn_begins_with_a_play():
    with pytest.raises(IllegalMove, match="you cannot pass now; you must play a bird"):
        after(table(), Pass())


def test_only_the_seat_whose_turn_it_is_may_play():
    game = table()
    with pytest.raises(NotYourTurn, match="waiting for seat 0"):
        make_move(game, 1, Play(game.seats[1].hand[0], perch=0))
