import pytest

from piepmatz_engine import IllegalMove, Keep, Pass, Play, legal_moves
from tests.support.positions import after, birds, table

HAND = "bullfinch-m3 chaffinch-f1 greenfinch-f3 blackbird-m4"


def test_a_lead_of_zero_wins_nothing_but_lets_a_bird_up_to_the_played_value_be_kept():
    game = after(table(perch="sparrow-f3", hand=HAND), Play("bullfinch-m3", perch=0))
    assert (game.seats[0].collection, game.seats[0].seeds) == ((), ())
    assert legal_moves(game, 0) == (Keep("chaffinch-f1"), Keep("greenfinch-f3"), Pass())


def test_one_kept_bird_joins_the_collection_and_then_the_player_draws():
    game = after(table(perch="sparrow-f6", hand=HAND), Play("bullfinch-m3", perch=0), Keep("greenfinch-f3"))
    assert game.seats[0].collection == birds("greenfinch-f3")
    assert game.seats[0].hand == birds("blackbird-m4 chaffinch-f1")
    assert game.phase == "draw"


def test_the_limit_is_the_played_bird_and_not_the_highest_on_the_ground():
    game = table(perch="sparrow-f6", ground="sparrow-m4", hand="bullfinch-m2 chaffinch-f3")
    with pytest.raises(IllegalMove, match="a kept bird may be worth at most 2, the value that you played"):
        after(game, Play("bullfinch-m2", perch=0), Keep("chaffinch-f3"))


def test_a_player_may_pass():
    game = after(table(perch="sparrow-f3", hand=HAND), Play("bullfinch-m3", perch=0), Pass())
    assert (game.seats[0].collection, game.phase) == ((), "draw")


def test_a_player_with_nothing_to_keep_is_asked_all_the_same():
    game = after(table(perch="sparrow-f3", hand=HAND), Play("chaffinch-f1", perch=0))
    assert legal_moves(game, 0) == (Pass(),)


def test_nothing_is_kept_after_a_play_that_won():
    game = after(table(perch="sparrow-f3", hand=HAND), Play("blackbird-m4", perch=0))
    with pytest.raises(IllegalMove, match="you cannot keep now"):
        after(game, Keep("chaffinch-f1"))
