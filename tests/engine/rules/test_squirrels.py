import pytest

from piepmatz_engine import Play
from tests.support.positions import after, birds, table


def meeting_a_squirrel(seeds, **more):
    """The squirrel sits on a seed worth 3."""
    game = table(perch="sparrow-f3", hand="bullfinch-m4", seed_row="3+squirrel 2 3 1", seeds=seeds, **more)
    return after(game, Play("bullfinch-m4", perch=0))


def test_a_squirrel_takes_two_seeds_and_no_bird_and_asks_nobody():
    game = meeting_a_squirrel("3 3 3 3")
    assert (game.seats[0].seeds, game.seats[0].collection) == ((3, 3, 3), birds("sparrow-f3"))
    assert (game.pest, game.phase) == (None, "draw")


@pytest.mark.parametrize("seeds", ["", "1"])
def test_of_two_seeds_or_fewer_it_takes_all(seeds):
    assert meeting_a_squirrel(seeds).seats[0].seeds == ()


def test_any_seed_may_be_stolen_even_the_one_just_taken():
    left = {meeting_a_squirrel("1 2", secret=f"{number:064x}").seats[0].seeds for number in range(20)}
    assert left == {(1,), (2,), (3,)}


def test_a_squirrel_with_nothing_to_steal_still_counts_for_the_shuffle():
    game = table(perch="sparrow-f1", hand="bullfinch-m6", seed_deck="squirrel 3")
    game = after(game, Play("bullfinch-m6", perch=0))
    assert (game.seats[0].seeds, game.squirrels_taken) == ((), 1)
