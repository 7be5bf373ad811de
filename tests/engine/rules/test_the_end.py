import pytest

from piepmatz_engine import (
    Draw,
    Finish,
    GameNotRunning,
    IllegalMove,
    NotYourTurn,
    Pass,
    Play,
    legal_moves,
    make_move,
    view,
)
from tests.support.games import finished
from tests.support.positions import after, birds, table

HAND = "bullfinch-m1 chaffinch-f2 chaffinch-m5 greenfinch-f4"


def at_the_final_choice():
    game = table(hand=HAND, start_seat=1, last_round=True)
    return after(game, Play("bullfinch-m1", perch=0), Pass(), Draw())


def test_reaching_for_the_empty_seed_deck_wins_only_the_bird_and_starts_the_last_round():
    game = after(table(perch="sparrow-f1", hand="bullfinch-m6", seed_deck=""), Play("bullfinch-m6", perch=0))
    assert (game.seats[0].collection, game.seats[0].seeds) == (birds("sparrow-f1"), ())
    assert game.last_round


@pytest.mark.parametrize(("start_seat", "seats_to_come"), [(0, [1, 2, 3]), (3, [1, 2]), (2, [1]), (1, [])])
def test_the_last_round_ends_with_the_seat_before_the_start_seat(start_seat, seats_to_come):
    game = table(perch="sparrow-f1", hand="bullfinch-m6", seed_deck="", players=4, start_seat=start_seat)
    game, seats = after(game, Play("bullfinch-m6", perch=0), Draw()), []
    while game.phase != "finish":
        if game.phase == "play":
            seats.append(game.active_seat)
        game = after(game, legal_moves(game, game.active_seat)[0])
    assert seats == seats_to_come


def test_all_choose_at_once_in_any_order_and_in_secret():
    game = at_the_final_choice()
    assert game.waiting_for == (0, 1)
    one, other = (make_move(game, 1, move)[0] for move in legal_moves(game, 1)[:2])
    assert one.waiting_for == (0,)
    assert view(one, 0) == view(other, 0)
    assert view(one, 0).seats == view(game, 0).seats


def test_a_choice_is_final():
    game = after(at_the_final_choice(), Finish(birds("chaffinch-f2 chaffinch-m5")))
    with pytest.raises(NotYourTurn, match="waiting for seat 1"):
        make_move(game, 0, Finish(birds("chaffinch-f2 greenfinch-f4")))


def test_the_chosen_birds_join_the_collection_and_the_rest_are_discarded():
    game = after(at_the_final_choice(), Finish(birds("chaffinch-m5 chaffinch-f2")))
    game = after(game, legal_moves(game, 1)[0])
    assert (game.seats[0].collection, game.seats[0].hand) == (birds("chaffinch-f2 chaffinch-m5"), ())
    assert game.result.scores[0].total == 5 + 7


@pytest.mark.parametrize(
    ("cards", "rule"),
    [
        ("chaffinch-f2", "exactly two different"),
        ("chaffinch-f2 chaffinch-f2", "exactly two different"),
        ("chaffinch-f2 chaffinch-m5 greenfinch-f4", "exactly two different"),
        ("chaffinch-f2 bullfinch-m1", "a bird that you hold"),
    ],
)
def test_the_choice_is_two_birds_from_the_hand(cards, rule):
    with pytest.raises(IllegalMove, match=rule):
        after(at_the_final_choice(), Finish(birds(cards)))


def test_a_finished_game_takes_no_more_moves():
    game, _ = finished()
    assert (game.phase, game.waiting_for, legal_moves(game, 0)) == (None, (), ())
    with pytest.raises(GameNotRunning):
        make_move(game, 0, Pass())
