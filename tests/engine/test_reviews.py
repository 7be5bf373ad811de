"""Most of these use a scripted judge, to whom a later legal move is always the better one."""

import pickle
import random
from dataclasses import replace

import pytest

from piepmatz_engine import Draw, legal_moves, record, sample_game, view
from piepmatz_engine.match import concluding, control
from piepmatz_engine.reviews import chances, judging, luck, review, review_log
from piepmatz_engine.reviews.asking import sight_of
from piepmatz_engine.reviews.steps import turns_of
from tests.support.games import finished, random_game, seen_by
from tests.support.matches import Sitting
from tests.support.reviews import quick_review, scripted


def steps_of(log):
    return [step for turn in turns_of(log) for step in turn]


@pytest.mark.parametrize(("rules", "players"), [("basic", 2), ("tabletop", 3)])
def test_a_review_by_master_fits_its_game(rules, players, monkeypatch):
    for module, name in ((chances, "DEALS"), (judging, "DEALS"), (luck, "OUTCOMES")):
        monkeypatch.setattr(module, name, 2)
    for name in ("PLAYOUTS_FOR_A_PLAY", "PLAYOUTS_OTHERWISE"):
        monkeypatch.setattr(judging, name, 0)
    game, log = finished(rules, players)

    found = review(record(game, log))

    made = {len(each.log): each for each in random_game(rules, players, 0)}
    choices = {version: legal_moves(each.game, each.seat) for version, each in made.items()}
    assert [(each.version, each.seat, each.move) for each in found.decisions] == [
        (version, each.seat, each.move) for version, each in made.items() if len(choices[version]) > 1
    ]
    for each in found.decisions:
        assert each.best in choices[each.version]
        assert (each.loss > 0) == (each.best != each.move) == bool(each.sentence)
        is_costliest = each in found.costliest(each.seat)
        assert {tried.move for tried in each.options} == set(choices[each.version] if is_costliest else ())
    assert [each.turn for each in found.chances] == [*range(1, game.turn + 1), game.turn]
    assert all(sum(each.by_seat) == pytest.approx(1) and min(each.by_seat) >= 0 for each in found.chances)
    assert tuple(seat for seat, share in enumerate(found.chances[-1].by_seat) if share) == game.result.winners
    assert sum(each.luck for each in found.seats) == pytest.approx(0, abs=0.001)
    for own in found.seats:
        assert own.loss == pytest.approx(sum(each.loss for each in found.decisions if each.seat == own.seat))
        assert own.loss > 0, "these moves are random"


def test_games_that_differ_only_in_hidden_cards_get_the_same_judgement():
    losses = []
    for game, log, seat, move, *_ in random_game("basic", 2, 0)[:12:2]:
        other, _ = sample_game(view(game, seat), seen_by(seat, log), random.Random(0))
        assert other.bird_deck != game.bird_deck
        verdict = judging.judge(sight_of(game, log, seat), move)
        assert judging.judge(sight_of(other, log, seat), move) == verdict
        losses.append(verdict[1])
    assert any(losses)


def test_noise_makes_hardly_any_mistakes_of_equal_moves_and_hides_no_real_loss():
    plays = [each for seed in range(4) for each in random_game("basic", 2, seed) if each.move.type == "play"]

    def losses(step):
        with scripted(step, noise=0.1):
            sights = [sight_of(each.game, each.log, each.seat) for each in plays]
            return [judging.judge(sight, sight.view.legal_moves[0])[1] for sight in sights]

    assert sum(map(bool, losses(step=0))) <= 0.04 * len(plays)
    assert all(losses(step=0.04))


def test_luck_averages_zero_over_the_cards_that_might_have_been_drawn():
    step = next(each for each in steps_of(finished()[1]) if each.move == Draw())
    deck = step.game.bird_deck
    # With no seed left to turn up, the bird is the only chance.
    games = [replace(step.game, bird_deck=deck[at:] + deck[:at], seed_deck=()) for at in range(len(deck))]

    with scripted(outcomes=len(deck)):
        lucks = [luck.luck_of_move(replace(step, game=game), (0.5, 0.5))[step.seat] for game in games]

    assert sum(lucks) == pytest.approx(0, abs=1e-6)
    by_value = [own for _, own in sorted(zip((card[-1] for card in deck), lucks, strict=True))]
    assert by_value[0] < -0.005 < 0.005 < by_value[-1]


def test_a_stand_ins_moves_are_not_judged_and_a_seat_that_resigned_has_no_chance():
    table = Sitting(3)
    table.take_turn()
    [absent] = table.match.waiting_for
    table.wait_out_the_deadline()
    away_since = table.match.version
    table.let_bots_move()
    stood_in = range(away_since, table.match.version)
    table.do(control.reclaim, str(absent))
    for _ in range(4):
        table.take_turn()
    resigned_at = table.match.version
    table.do(control.resign, "0")
    table.play_to_the_final_choice()
    while table.match.waiting_for:
        table.move() if table.match.bot_to_move is None else table.move_bot()

    found = quick_review([entry.event for entry in table.log])

    assert stood_in
    assert not any(each.version in stood_in for each in found.decisions)
    assert {each.seat for each in found.decisions if each.version < resigned_at} == {0, 1, 2}
    assert {each.seat for each in found.decisions if each.version > resigned_at} == {1, 2}
    assert all((each.by_seat[0] == 0) == (each.version > resigned_at) for each in found.chances)
    assert all(sum(each.by_seat) == pytest.approx(1) for each in found.chances)


def test_the_moves_that_conclude_a_game_are_nobodys():
    table = Sitting(bots=["easy"])
    table.do(concluding.conclude, "0")

    found = quick_review([entry.event for entry in table.log])

    assert found.decisions == ()
    assert [(each.loss, each.accuracy, each.decision_count) for each in found.seats] == [(0, 100, 0)] * 2


def test_the_chances_end_when_everybody_has_resigned():
    table = Sitting(play_out=True)
    table.take_turn()
    for player_id in "01":
        table.do(control.resign, player_id)
    table.let_bots_move()

    assert [each.turn for each in quick_review([entry.event for entry in table.log]).chances] == [1]


def test_the_pieces_of_work_can_be_sent_to_another_process():
    log = finished()[1]
    with scripted():
        assert review_log(log, lambda piece: pickle.loads(pickle.dumps(piece))()) == review_log(log)


def test_a_running_game_has_no_review():
    with pytest.raises(ValueError, match="finished"):
        review_log(random_game("basic", 2, 0)[-1].log)
