"""Missing a deadline, coming back, resigning, and the three aborts."""

import pytest

from piepmatz_engine import GameNotRunning, legal_moves
from piepmatz_engine.match import control, lobby
from piepmatz_engine.match.playing import move_as_bot
from piepmatz_engine.match.refusals import NotSeated
from tests.support.matches import DAY, HOUR, MINUTE, SECOND, Sitting


def paused():
    table = Sitting()
    table.wait_out_the_deadline()
    table.let_bots_move()
    assert table.wait_out_the_deadline() == ["control_changed", "game_paused", "deadline_changed"]
    return table


def test_the_deadline_covers_the_whole_turn():
    table = Sitting()
    table.wait(HOUR)
    table.move()
    assert table.time_left == 23 * HOUR

    table.take_turn()
    assert table.time_left == DAY


def test_the_normal_bot_stands_in_at_the_deadline_and_not_before():
    table = Sitting()

    assert table.wait(DAY - SECOND) == []
    assert table.wait(SECOND) == ["control_changed", "deadline_changed"]
    assert (table.controls, table.match.chairs[1].bot) == (["person", "stand_in"], "normal")


def test_the_stand_in_keeps_the_seat_with_no_more_waiting():
    table = Sitting()
    table.wait_out_the_deadline()
    table.let_bots_move()
    table.take_turn()

    assert (table.match.bot_to_move, table.match.deadline, table.match.due_at) == (1, None, table.now)


def test_a_move_reclaims_the_seat_and_a_bot_that_was_thinking_is_refused():
    table = Sitting()
    table.wait_out_the_deadline()

    assert table.move(1)[:1] == ["control_changed"]
    with pytest.raises(NotSeated):
        table.do(move_as_bot, 1, table.match.version, legal_moves(table.match.game, 1)[:1])


def test_reclaiming_before_the_stand_in_has_moved_buys_a_minute_and_not_a_turn():
    table = Sitting()
    table.wait_out_the_deadline()

    table.do(control.reclaim, "1")
    assert table.time_left == MINUTE

    table.take_turn()
    table.take_turn()
    assert (table.match.waiting_for, table.time_left) == ((1,), DAY)


def test_reclaiming_in_a_later_turn_gives_all_of_it():
    table = Sitting()
    table.wait_out_the_deadline()
    table.let_bots_move()
    table.take_turn()

    table.do(control.reclaim, "1")

    assert table.time_left == DAY


@pytest.mark.parametrize("command", [control.reclaim, control.resign])
def test_what_another_player_does_leaves_my_deadline_alone(command):
    table = Sitting(3)
    [late] = table.match.waiting_for
    table.wait_out_the_deadline()
    table.let_bots_move()
    table.wait(HOUR)

    assert table.do(command, str(late)) == ["control_changed"]
    assert table.time_left == 23 * HOUR


def test_reclaiming_a_seat_that_one_holds_changes_nothing():
    assert Sitting().do(control.reclaim, "1") == []


def test_no_bot_moves_while_all_people_are_away():
    table = paused()

    assert (table.match.bot_to_move, table.match.due_at) == (None, table.now + 90 * DAY)


@pytest.mark.parametrize(("player", "bot_to_move", "time_left"), [("0", None, DAY), ("1", 0, None)])
def test_anybody_who_comes_back_resumes_the_game(player, bot_to_move, time_left):
    table = paused()
    table.wait(89 * DAY)

    assert table.do(control.reclaim, player)[:2] == ["control_changed", "game_resumed"]
    assert (table.match.bot_to_move, table.time_left) == (bot_to_move, time_left)
    assert table.match.expires_at is None


def test_a_game_pauses_when_its_last_present_person_resigns():
    table = Sitting()
    table.wait_out_the_deadline()

    assert "game_paused" in table.do(control.resign, "0")


def test_somebody_who_is_left_alone_with_bots_has_no_deadline():
    table = Sitting()

    table.do(control.resign, "0")

    assert (table.match.waiting_for, table.match.deadline) == ((1,), None)
    assert Sitting(bots=["easy"]).match.deadline is None


def test_resigning_is_for_good():
    table = Sitting()
    table.do(control.resign, "1")

    for command in (control.reclaim, control.resign):
        with pytest.raises(NotSeated, match="you resigned"):
            table.do(command, "1")


def test_the_best_score_does_not_win_for_somebody_who_resigned():
    def winners(resigning):
        table = Sitting()
        table.play_to_the_final_choice()
        for seat in resigning:
            table.do(control.resign, str(seat))
        table.let_bots_move()
        while table.match.waiting_for:
            table.move()
        return table.match.game.result.winners

    [best] = winners(resigning=())
    assert winners(resigning=[best]) == (1 - best,)


def test_only_those_who_have_not_chosen_lose_their_seat_at_the_final_deadline():
    table = Sitting(3)
    table.play_to_the_final_choice()
    table.move(1)

    table.wait_out_the_deadline()
    assert table.controls == ["stand_in", "person", "stand_in"]

    table.let_bots_move()
    assert table.match.status == "finished"


def test_a_game_is_aborted_when_all_its_people_have_resigned():
    table = Sitting(3, bots=["easy"])
    table.do(control.resign, "0")
    table.do(control.resign, "1")

    assert (table.log[-1].event.reason, table.match.due_at) == ("everybody_resigned", None)


@pytest.mark.parametrize(
    ("make", "days", "reason"),
    [(paused, 90, "pause_expired"), (lambda: Sitting(3, joined=2), 14, "lobby_expired")],
)
def test_a_long_pause_and_an_unfilled_lobby_are_aborted(make, days, reason):
    table = make()

    assert table.wait(days * DAY - SECOND) == []
    assert table.wait(SECOND) == ["game_aborted"]
    assert (table.log[-1].event.reason, table.match.due_at) == (reason, None)
    for command, player in ((control.reclaim, "0"), (lobby.join, "stranger")):
        with pytest.raises(GameNotRunning, match="aborted"):
            table.do(command, player)
