from piepmatz_engine import Draw, Play
from tests.support.positions import after, row, table


def after_the_first_seed_is_taken(seed_row, seed_deck):
    game = table(perch="sparrow-f3", hand="bullfinch-m4", seed_row=seed_row, seed_deck=seed_deck)
    return after(game, Play("bullfinch-m4", perch=0), Draw())


def test_a_new_seed_goes_to_the_far_end():
    game = after_the_first_seed_is_taken("1 2 2 2", seed_deck="3 1")
    assert (game.seed_row, game.seed_deck) == (row("2 2 2 3"), (1,))


def test_a_pest_goes_onto_the_free_seed_nearest_the_feeder():
    game = after_the_first_seed_is_taken("1 2+crow 3 1", seed_deck="squirrel crow 2")
    assert game.seed_row == row("2+crow 3+squirrel 1+crow 2")


def test_a_pest_that_finds_no_free_seed_leaves_the_game():
    game = after_the_first_seed_is_taken("1 2+crow 3+crow 1+crow", seed_deck="squirrel 2")
    assert (game.seed_row, game.seed_deck) == (row("2+crow 3+crow 1+crow 2"), ())


def test_drawing_the_decks_last_card_does_not_start_the_last_round():
    game = after_the_first_seed_is_taken("1 2 3 1", seed_deck="2")
    assert (game.seed_deck, game.last_round) == ((), False)


def test_needing_a_card_from_the_empty_deck_does():
    game = after_the_first_seed_is_taken("1 2 3 1", seed_deck="crow")
    assert (game.seed_row, game.last_round) == (row("2+crow 3 1"), True)
