import pytest

from piepmatz_engine import new_game
from tests.support.games import every_table
from tests.support.positions import ZERO_SECRET, birds, row, seed_cards


def test_the_zero_secret_gives_the_published_deal():
    game, _ = new_game(ZERO_SECRET, 2)

    assert game.seed_row == row("1 1 3 2")
    assert game.seed_deck[:6] == seed_cards("1 2 crow 2 3 3")
    assert tuple(perch.bird for perch in game.perches) == birds("sparrow-f2 blackbird-m5")
    assert game.seats[0].hand == birds("blackbird-m2 bullfinch-m4 chaffinch-f3 yellowhammer-f3")
    assert game.waiting_for == (1,)


@every_table
def test_the_table_is_laid_for_the_first_play(rules, players):
    game, events = new_game(ZERO_SECRET, players, rules)

    assert len(game.perches) == {2: 2, 3: 2, 4: 3}[players]
    assert all(perch.bird and not perch.ground for perch in game.perches)
    assert [len(seat.hand) for seat in game.seats] == [4] * players
    assert [seed.pest for seed in game.seed_row] == [None] * 4
    assert len(game.bird_row) == 3
    assert (game.turn, game.phase, game.waiting_for) == (1, "play", (game.start_seat,))
    assert [event.type for event in events] == ["game_started", "turn_started"]


def test_any_seat_may_start():
    assert {new_game(bytes([byte]) * 32, 4)[0].start_seat for byte in range(20)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((b"short", 2), "must be 32 bytes"),
        (("0" * 32, 2), "must be 32 bytes"),
        ((ZERO_SECRET, 1), "2 to 4 players, not 1"),
        ((ZERO_SECRET, 5), "2 to 4 players, not 5"),
        ((ZERO_SECRET, 2, "house"), "basic or tabletop, not 'house'"),
    ],
)
def test_a_game_that_cannot_be_dealt_says_why(arguments, message):
    with pytest.raises(ValueError, match=message):
        new_game(*arguments)
