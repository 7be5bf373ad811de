import pytest

from piepmatz_engine import IllegalMove, Play, Scare, legal_moves
from piepmatz_engine.table import Perch
from tests.support.positions import after, birds, row, table


def meeting_a_crow(collection):
    """The player has just won the sparrow-f3."""
    game = table(perch="sparrow-f3", hand="bullfinch-m4", seed_row="1+crow 2 3 1", collection=collection)
    return after(game, Play("bullfinch-m4", perch=0))


def test_a_crow_scares_a_bird_of_the_most_numerous_species_and_leaves():
    game = after(meeting_a_crow("chaffinch-f1 chaffinch-f5"), Scare("chaffinch-f1"))
    assert game.seats[0].collection == birds("chaffinch-f5 sparrow-f3")
    assert game.seats[0].seeds == (1,)
    assert (game.pest, game.seed_row, game.phase) == (None, row("2 3 1"), "draw")


def test_the_player_chooses_among_all_species_tied_for_most_paired_or_not_with_the_new_bird():
    game = meeting_a_crow("chaffinch-f1 chaffinch-m1 sparrow-f6 blackbird-m2")
    assert legal_moves(game, 0) == tuple(map(Scare, birds("chaffinch-f1 chaffinch-m1 sparrow-f3 sparrow-f6")))


def test_the_player_is_asked_even_about_their_only_bird():
    assert legal_moves(meeting_a_crow(""), 0) == (Scare("sparrow-f3"),)


@pytest.mark.parametrize(
    ("card", "rule"), [("sparrow-f3", "most numerous species: chaffinch"), ("chaffinch-m6", "own collection")]
)
def test_no_other_bird_will_do(card, rule):
    with pytest.raises(IllegalMove, match=rule):
        after(meeting_a_crow("chaffinch-f1 chaffinch-f5"), Scare(card))


def test_a_crow_from_the_deck_comes_with_no_seed():
    game = table(perch="sparrow-f1", hand="bullfinch-m6", seed_deck="crow 3")
    game = after(game, Play("bullfinch-m6", perch=0))
    assert (game.phase, game.seats[0].seeds, game.seed_deck) == ("scare", (), (3,))


def test_a_crow_acts_before_the_next_bird_moves_up_and_then_the_chain_goes_on():
    game = table(
        perch="sparrow-f6", ground="chaffinch-f3 blackbird-m3", hand="bullfinch-m1", seed_row="1+crow 2 3 1"
    )
    game = after(game, Play("bullfinch-m1", perch=0))
    assert game.perches[0] == Perch(None, birds("chaffinch-f3 blackbird-m3 bullfinch-m1"))
    game = after(game, Scare("sparrow-f6"))
    assert (game.seats[0].collection, game.seats[0].seeds) == (birds("chaffinch-f3"), (1, 2))
