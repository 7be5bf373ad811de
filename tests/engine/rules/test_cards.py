from collections import Counter

import pytest

from piepmatz_engine import BIRDS, RULESETS


def test_there_is_a_bird_for_each_species_sex_and_value():
    assert len(BIRDS) == 72
    assert BIRDS["sparrow-f4"] == ("sparrow", "f", 4)
    assert Counter(bird.species for bird in BIRDS.values()) == dict.fromkeys(
        ["blackbird", "bullfinch", "chaffinch", "greenfinch", "sparrow", "yellowhammer"], 12
    )


@pytest.mark.parametrize(
    ("rules", "players"), [("basic", 2), ("basic", 3), ("basic", 4), ("tabletop", 3), ("tabletop", 4)]
)
def test_the_full_box_has_ten_seeds_of_each_value_and_three_of_each_pest(rules, players):
    box = RULESETS[rules].box(players)

    assert box.birds == tuple(BIRDS)
    assert Counter(box.seeds) == {1: 10, 2: 10, 3: 10}
    assert Counter(box.pests) == {"crow": 3, "squirrel": 3}


def test_tabletop_for_two_leaves_out_the_yellowhammers_four_seeds_and_a_crow():
    box = RULESETS["tabletop"].box(2)

    assert set(BIRDS) - set(box.birds) == {card for card in BIRDS if card.startswith("yellowhammer")}
    assert Counter(box.seeds) == {1: 9, 2: 8, 3: 9}
    assert Counter(box.pests) == {"crow": 2, "squirrel": 3}
