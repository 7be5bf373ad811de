"""What holidays and outages do to a deadline."""

import pytest

from piepmatz_engine.match import control
from piepmatz_engine.match.deadlines import Outage
from tests.support.matches import DAY, HOUR, MINUTE, SECOND, START, Sitting


def test_a_holiday_stops_the_clock_and_coming_back_early_starts_it():
    table = Sitting()
    table.wait(20 * HOUR)

    table.away["1"] = table.now + 10 * DAY
    assert table.wait() == ["deadline_changed"]
    assert table.time_left == 10 * DAY + 4 * HOUR
    assert table.wait(3 * DAY) == []

    table.away.clear()
    table.wait()
    assert (table.time_left, table.match.held_until) == (4 * HOUR, None)


def test_a_turn_that_starts_in_a_holiday_is_timed_from_its_end():
    table = Sitting()
    table.away["0"] = START + 10 * DAY
    assert table.wait() == []

    table.take_turn()

    assert table.wait(11 * DAY - SECOND) == []
    assert table.wait(SECOND)[0] == "control_changed"


def test_a_holiday_does_not_hold_a_turn_of_under_a_day():
    table = Sitting(turn=DAY - SECOND)
    table.away["1"] = START + 10 * DAY

    assert table.wait() == []


@pytest.mark.parametrize("settle", [lambda table: table.move(0), lambda table: table.do(control.resign, "0")])
def test_a_holiday_holds_the_final_choice_only_while_that_player_is_awaited(settle):
    table = Sitting(3)
    table.away["0"] = START + 10 * DAY
    table.play_to_the_final_choice()
    assert table.time_left == 11 * DAY

    settle(table)

    assert table.time_left == DAY


@pytest.mark.parametrize(
    ("turn", "outages", "given"),
    [
        pytest.param(DAY, [(20 * HOUR, 50 * HOUR)], 4 * HOUR, id="what was left"),
        pytest.param(DAY, [(DAY - MINUTE, DAY + MINUTE)], HOUR, id="an hour at least"),
        pytest.param(MINUTE, [(50 * SECOND, HOUR)], MINUTE, id="a turn at most"),
        pytest.param(MINUTE, [(SECOND, 59 * SECOND)], 58 * SECOND, id="back just before the deadline"),
        pytest.param(DAY, [(HOUR, 2 * HOUR), (5 * HOUR, 7 * HOUR)], 3 * HOUR, id="two"),
        pytest.param(DAY, [(2 * HOUR, 3 * HOUR), (HOUR, 4 * HOUR)], 3 * HOUR, id="one within another"),
        pytest.param(DAY, [(-DAY, HOUR)], HOUR, id="begun before the turn"),
    ],
)
def test_an_outage_costs_no_time_and_is_made_up_for_once(turn, outages, given):
    table = Sitting(turn=turn)
    table.outages = [Outage(START + start, START + end) for start, end in outages]

    assert table.wait(max(turn, *(end for _, end in outages))) == ["deadline_changed"]
    assert (table.time_left, table.log[-1].event.reason) == (given, "outage")
    assert table.wait_out_the_deadline()[0] == "control_changed"


@pytest.mark.parametrize("span", [(-DAY, SECOND / 2), (DAY + SECOND, 2 * DAY)], ids=["before", "after"])
def test_an_outage_outside_the_turn_excuses_nothing(span):
    table = Sitting()
    table.outages = [Outage(*(START + each for each in span))]

    assert table.wait(2 * DAY)[0] == "control_changed"


def test_a_lobby_that_expired_in_an_outage_gets_an_hour():
    table = Sitting(joined=1)
    table.outages = [Outage(START + 13 * DAY, START + 15 * DAY)]

    assert table.wait(15 * DAY + 59 * MINUTE) == []
    assert table.wait(MINUTE) == ["game_aborted"]
