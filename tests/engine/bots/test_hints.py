from piepmatz_engine import Pass, Play, make_move, view
from piepmatz_engine.bots import REASONS, hint
from piepmatz_engine.bots.hints import explain
from piepmatz_engine.bots.normal import best_move
from piepmatz_engine.cards import species_of
from piepmatz_engine.scoring import majorities, pairs
from tests.support.games import TABLES, decisions
from tests.support.positions import after, table


def test_a_hint_names_the_cards_as_a_player_would():
    game = table(perch="sparrow-f6", hand="bullfinch-m6 chaffinch-f5", collection="chaffinch-m4")
    told = hint(view(after(game, Play("bullfinch-m6", perch=0)), 0))
    assert (told.reason, told.sentence) == ("pair", "Keep the female chaffinch 5: it makes a pair.")


def test_every_hint_is_normals_move_and_its_reason_comes_true():
    reasons = set()
    for game, _, seat, *_ in (decision for each in TABLES for decision in decisions(*each, games=3)):
        seen = view(game, seat)
        told = hint(seen)
        then, events = make_move(game, seat, told.move)
        before, now = game.seats[seat].collection, then.seats[seat].collection
        won = [event for event in events if event.type == "bird_won"]
        reasons.add(told.reason)

        assert told.move == best_move(seen)
        match told.reason:
            case "chain":
                assert len(won) > 1 or then.phase == "scare"
            case "pair":
                assert len(pairs(game.rules, now)) == len(pairs(game.rules, before)) + 1
            case "majority":
                assert species_of(now[-1]) in majorities([each.collection for each in then.seats])[seat]
            case "win_bird":
                assert len(won) == 1
            case "keep_bird":
                assert told.move.type == "keep" or len(view(then, seat).legal_moves) > 1
            case "wait":
                assert view(then, seat).legal_moves == (Pass(),)
            case "nothing_to_keep" | "hold_cards":
                assert (seen.legal_moves == (Pass(),)) == (told.reason == "nothing_to_keep")
            case "future_pair":
                assert len(pairs(game.rules, (*now, told.move.card))) > len(pairs(game.rules, now))

    assert reasons | {"wait", "hold_cards"} == set(REASONS)


def test_the_rare_moves_that_gain_nothing_have_their_reasons_too():
    game = table(perch="sparrow-f6", hand="bullfinch-m2 chaffinch-f5 chaffinch-f6 chaffinch-m6")
    assert explain(view(game, 0), Play("bullfinch-m2", perch=0))[0] == "wait"
    assert explain(view(after(game, Play("chaffinch-f5", perch=0)), 0), Pass())[0] == "hold_cards"
