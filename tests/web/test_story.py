"""Events as sentences."""

from types import SimpleNamespace

import pytest
from flask import Flask, g

from piepmatz_api.web import story
from piepmatz_engine.match.views import SeatSummary


class Seen:
    """As much of a state as the story looks at."""

    seats = tuple(
        SeatSummary(seat, "id", name, "person", None) for seat, name in enumerate(["Wren", "Robin"])
    )
    result = None

    def __init__(self, you):
        self.you = you


def numbered(*events):
    return [{"version": version, "seat": 1, **event} for version, event in enumerate(events, start=1)]


def turn(seat, *events):
    played = {"type": "bird_played", "card": "sparrow-f4", "perch": 1}
    return [{**event, "seat": seat} for event in ({"type": "turn_started"}, played, *events)]


def texts(turns):
    return [" ".join(sentence.text.striptags() for sentence in each.sentences) for each in turns]


CHAIN = numbered(
    *turn(
        1,
        {"type": "seed_taken", "position": 1, "value": 2, "pest": None},
        {"type": "bird_won", "card": "blackbird-m6"},
        {"type": "bird_moved_up", "card": "sparrow-f4"},
        {"type": "seed_drawn", "value": 3},
        {"type": "bird_won", "card": "sparrow-f4"},
        {"type": "pest_drawn", "pest": "squirrel"},
        {"type": "seeds_stolen", "count": 2, "values": (1, 3)},
        {"type": "bird_drawn", "card": "chaffinch-f1"},
        {"type": "bird_taken", "card": "bullfinch-m2"},
        {"type": "bird_revealed", "card": "bullfinch-m3"},
        {"type": "bird_drawn", "card": "chaffinch-f2"},
        {"type": "pest_revealed", "position": 2, "pest": "crow"},
        {"type": "pest_revealed", "position": None, "pest": "crow"},
    )
)


@pytest.fixture(autouse=True)
def _in_english():
    with Flask(__name__).app_context():
        g.visitor = SimpleNamespace(language="en")
        yield


@pytest.mark.parametrize(
    ("you", "blind", "stolen"),
    [(1, "Seed 3", "Seed 1 and Seed 3"), (0, "a hidden seed", "2 seeds"), (None, "a hidden seed", "2 seeds")],
)
def test_a_turn_is_a_few_sentences_that_keep_its_secrets_even_once_the_events_show_them(you, blind, stolen):
    assert texts(story.tell(Seen(you), CHAIN)) == [
        "Robin played Female sparrow 4 to perch B. "
        f"That won Male blackbird 6, Female sparrow 4, Seed 2, and {blind}. A squirrel came with it. "
        f"The squirrel stole {stolen}. Robin took Male bullfinch 2 and 2 birds from the deck. "
        "A crow landed at position 2."
    ]


def test_a_returning_player_reads_from_the_end_of_their_own_last_turn():
    events = numbered(*turn(1), *turn(0), *turn(1, {"type": "bird_kept", "card": "sparrow-m1"}), turn(0)[0])
    turns, since = story.recent_turns(Seen(0), events)

    assert since
    assert texts(turns) == ["Robin played Female sparrow 4 to perch B. Robin kept Male sparrow 1."]


def test_the_turns_of_a_stand_in_are_news_to_the_seats_owner():
    lapse = {"type": "control_changed", "control": "stand_in", "seat": 0}
    events = numbered(*turn(0), *turn(1), turn(0)[0], lapse, turn(0)[1], *turn(1), *turn(0), turn(1)[0])

    assert [each.seat for each in story.recent_turns(Seen(0), events)[0]] == [1, 0, 1, 0]
