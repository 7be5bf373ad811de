import pytest

from piepmatz_engine import score
from tests.support.positions import birds


def scored(*collections, rules="basic", seeds=None, resigned=()):
    return score(rules, list(map(birds, collections)), seeds or [()] * len(collections), resigned)


@pytest.mark.parametrize(
    ("rules", "parts"),
    [("basic", [(5, 15, 4, 24), (5, 8, 7, 20)]), ("tabletop", [(5, 8, 4, 17), (0, 5, 7, 12)])],
)
def test_a_player_scores_pairs_majorities_and_seeds(rules, parts):
    result = scored(
        "sparrow-f2 sparrow-m2 sparrow-m5 bullfinch-f6",
        "sparrow-f6 bullfinch-m1 chaffinch-f3 chaffinch-m4",
        seeds=[(1, 3), (2, 2, 3)],
        rules=rules,
    )
    assert [(s.pair_points, s.majority_points, s.seed_points, s.total) for s in result.scores] == parts
    assert result.winners == (0,)


@pytest.mark.parametrize(
    ("collection", "basic", "tabletop"),
    [
        ("sparrow-f2 sparrow-m2", 1, 1),
        ("sparrow-f2 sparrow-m3", 1, 0),
        ("sparrow-f2 sparrow-f3", 0, 0),
        ("sparrow-f2 bullfinch-m2", 0, 0),
        ("sparrow-f2 sparrow-m1 sparrow-m2 sparrow-m3", 1, 1),
        ("sparrow-m5 sparrow-f1 sparrow-m2 sparrow-f5", 2, 1),
    ],
)
def test_a_pair_is_a_female_and_a_male_and_a_bird_is_in_one_at_most(collection, basic, tabletop):
    assert scored(collection, "").scores[0].pairs == basic
    assert scored(collection, "", rules="tabletop").scores[0].pairs == tabletop


@pytest.mark.parametrize(
    ("rules", "points"), [("basic", [1, 2, 3, 4, 5, 6]), ("tabletop", [1, 1, 2, 2, 3, 3])]
)
def test_a_bird_in_a_majority_scores_its_value_or_its_eggs(rules, points):
    assert [scored(f"sparrow-f{value}", "", rules=rules).scores[0].total for value in range(1, 7)] == points


def test_a_majority_goes_by_cards_not_values_and_paired_birds_count():
    result = scored("sparrow-f1 sparrow-m2", "sparrow-f6")
    assert [each.majority_points for each in result.scores] == [3, 0]


def test_players_tied_for_most_all_score():
    result = scored("sparrow-f1 sparrow-f2", "sparrow-f3 sparrow-f4", "sparrow-f6")
    assert [each.majority_points for each in result.scores] == [3, 7, 0]


def test_of_equal_totals_the_one_with_more_pairs_wins():
    result = scored("bullfinch-f6 chaffinch-f1", "sparrow-f1 sparrow-m1")
    assert ([each.total for each in result.scores], result.winners) == ([7, 7], (1,))


def test_players_who_are_still_equal_share_the_win():
    assert scored("sparrow-f4", "chaffinch-f1", "bullfinch-m4").winners == (0, 2)


def test_a_resigned_seat_is_scored_and_holds_its_majorities_but_cannot_win():
    result = scored("sparrow-f5 sparrow-f6", "sparrow-f4", "chaffinch-f1", resigned=[0])
    assert ([each.total for each in result.scores], result.winners) == ([11, 0, 1], (2,))
