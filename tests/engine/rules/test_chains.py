from piepmatz_engine import Play, decide
from piepmatz_engine.table import Perch
from tests.support.positions import after, birds, row, table


def test_a_chain_goes_on_while_the_ground_leads():
    game = table(
        perch="sparrow-f6", ground="chaffinch-f3 blackbird-m3", hand="bullfinch-m1", seed_row="1 2 3 1"
    )
    game = after(game, Play("bullfinch-m1", perch=0))
    assert game.seats[0].collection == birds("sparrow-f6 chaffinch-f3")
    assert game.seats[0].seeds == (1, 2)
    assert game.perches[0] == Perch("blackbird-m3", birds("bullfinch-m1"))


def test_a_lead_of_zero_ends_a_chain_and_no_keeping_follows():
    game = table(
        perch="sparrow-f6",
        ground="chaffinch-f2 blackbird-m2 greenfinch-f2",
        hand="bullfinch-m4 sparrow-m1",
        seed_row="1 2 3 1",
    )
    play = Play("bullfinch-m4", perch=0)
    taken = [(event.position, event.value) for event in decide(game, 0, play) if event.type == "seed_taken"]
    game = after(game, play)
    assert taken == [(4, 1), (2, 2), (2, 3)]
    assert game.seats[0].collection == birds("sparrow-f6 bullfinch-m4 chaffinch-f2")
    assert game.perches[0] == Perch("blackbird-m2", birds("greenfinch-f2"))
    assert game.phase == "draw"


def test_the_row_is_not_refilled_within_a_chain_so_a_later_lead_may_overshoot_it():
    ground = "chaffinch-f1 chaffinch-m1 blackbird-f1 blackbird-m1 greenfinch-f1"
    game = table(perch="sparrow-f5", ground=ground, hand="bullfinch-m1", seed_row="1 2 2 2", seed_deck="3")
    game = after(game, Play("bullfinch-m1", perch=0))
    # The leads are 1, 4, 3, 2 and 1. At the 4, only three seeds are left in the row.
    assert game.seats[0].seeds == (1, 2, 2, 2, 3)
    assert (game.seed_row, game.seed_deck) == (row(""), ())
