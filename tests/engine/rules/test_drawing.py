import pytest

from piepmatz_engine import Draw, IllegalMove, Keep, Play, Take, legal_moves
from tests.support.positions import after, birds, table


def two_birds_short(bird_row="greenfinch-f1 greenfinch-f2 greenfinch-f3", bird_deck="", **more):
    game = table(hand="bullfinch-m2 chaffinch-f1", bird_row=bird_row, bird_deck=bird_deck, **more)
    return after(game, Play("bullfinch-m2", perch=0), Keep("chaffinch-f1"))


def test_the_row_is_refilled_at_its_end_after_each_bird_so_the_new_one_can_be_taken_next():
    game = after(two_birds_short(bird_deck="blackbird-m5 blackbird-m6"), Take("greenfinch-f1"))
    assert game.bird_row == birds("greenfinch-f2 greenfinch-f3 blackbird-m5")
    game = after(game, Take("blackbird-m5"))
    assert {"greenfinch-f1", "blackbird-m5"} < set(game.seats[0].hand)
    assert game.bird_row == birds("greenfinch-f2 greenfinch-f3 blackbird-m6")


def test_a_bird_may_come_from_the_top_of_the_deck():
    game = after(two_birds_short(bird_deck="blackbird-m5 blackbird-m6"), Draw())
    assert "blackbird-m5" in game.seats[0].hand
    assert (game.bird_deck, len(game.bird_row)) == (birds("blackbird-m6"), 3)


def test_the_turn_passes_on_once_the_hand_has_four_birds():
    game = after(two_birds_short(bird_deck="blackbird-m5 blackbird-m6", players=3), Draw(), Draw())
    assert (len(game.seats[0].hand), game.turn, game.waiting_for) == (4, 2, (1,))


def test_only_a_bird_of_the_row_can_be_taken():
    with pytest.raises(IllegalMove, match="only take a bird from the row"):
        after(two_birds_short(bird_deck="blackbird-m5"), Take("blackbird-m5"))


def test_an_empty_deck_is_not_reshuffled_and_the_row_shrinks():
    game = after(two_birds_short(), Take("greenfinch-f2"))
    assert legal_moves(game, 0) == (Take("greenfinch-f1"), Take("greenfinch-f3"))
    with pytest.raises(IllegalMove, match="the bird deck is empty"):
        after(game, Draw())


def test_taking_the_very_last_bird_does_not_start_the_last_round():
    game = two_birds_short(bird_row="greenfinch-f1 greenfinch-f2")
    game = after(game, Take("greenfinch-f1"), Take("greenfinch-f2"))
    assert (game.bird_row, game.last_round) == ((), False)


def test_a_hand_that_stays_short_starts_the_last_round():
    game = after(two_birds_short(bird_row="greenfinch-f1"), Take("greenfinch-f1"))
    assert (len(game.seats[0].hand), game.last_round, game.waiting_for) == (3, True, (1,))
