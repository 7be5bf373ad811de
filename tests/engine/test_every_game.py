"""What holds at every step of every game, tried on seeded random ones."""

from collections import Counter
from itertools import combinations

import pytest

from piepmatz_engine import (
    BIRDS,
    RULESETS,
    Draw,
    Finish,
    IllegalMove,
    Keep,
    NotYourTurn,
    Pass,
    Play,
    Scare,
    Take,
    decide,
    evolve,
    legal_moves,
    record,
    replay,
    verify,
)
from piepmatz_engine.dealing import lay_out
from piepmatz_engine.visibility import SHOWN
from tests.support.games import SEEDS, TABLES, decisions, every_table, finished


def cards_in(game):
    cards = [*game.bird_deck, *game.bird_row, *game.seed_deck, game.pest]
    for perch in game.perches:
        cards += (perch.bird, *perch.ground)
    for seed in game.seed_row:
        cards += (seed.value, seed.pest)
    for seat in game.seats:
        cards += seat.hand + seat.collection + seat.seeds
    return Counter(filter(None, cards))


def cards_leaving(game, event):
    match event.type:
        case "bird_won" if game.pest:
            return [game.pest]
        case "pest_revealed" if event.position is None:
            return [event.pest]
        case "bird_scared":
            return [event.card]
        case "seeds_stolen":
            return event.values
        case "birds_added":
            return set(game.seats[event.seat].hand) - set(event.cards)
    return []


@every_table
def test_no_card_is_made_or_lost(rules, players):
    box = RULESETS[rules].box(players)
    for seed in SEEDS:
        _, (dealt, *events) = finished(rules, players, seed)
        game, gone = lay_out(dealt), Counter()
        for event in events:
            gone.update(cards_leaving(game, event))
            game = evolve(game, event)
            assert cards_in(game) + gone == Counter(box.birds + box.seeds + box.pests)


def conceivable_moves(game, seat):
    yield from (Pass(), Draw())
    for card in BIRDS:
        yield from (Keep(card), Scare(card), Take(card), Play(card, 0))
    near = (*game.seats[seat].hand, game.seats[seat - 1].hand[0], game.perches[0].bird or "dodo-m1")
    yield from (Play(card, perch) for card in near for perch in (-1, 1, 2, 3))
    yield from (Finish(cards) for size in (0, 1, 2, 3) for cards in combinations(near, size))


def is_accepted(game, seat, move):
    try:
        return bool(decide(game, seat, move))
    except IllegalMove:
        return False


@every_table
def test_every_listed_move_is_accepted_and_no_other(rules, players):
    for game, _, seat, move, *_ in decisions(rules, players, games=1):
        accepted = [each for each in conceivable_moves(game, seat) if is_accepted(game, seat, each)]
        assert Counter(accepted) == Counter(legal_moves(game, seat))
        for other in set(range(-1, players + 1)) - set(game.waiting_for):
            assert legal_moves(game, other) == ()
            with pytest.raises(NotYourTurn):
                decide(game, other, move)


@every_table
def test_every_game_ends_after_equally_many_turns_for_all(rules, players):
    for seed in SEEDS:
        game, log = finished(rules, players, seed)
        seats = [event.seat for event in log if event.type == "turn_started"]
        one_round = [(game.start_seat + step) % players for step in range(players)]
        assert seats == one_round * (game.turn // players)
        assert [event.type for event in log].count("last_round_started") == 1
        assert game.result.winners


@every_table
def test_replaying_the_log_gives_the_game(rules, players):
    for game, log, *_ in decisions(rules, players, games=2)[::5]:
        assert replay(log[0], log[1:]) == game
    for seed in SEEDS:
        game, log = finished(rules, players, seed)
        assert replay(log[0], log[1:]) == game


@every_table
def test_the_record_recomputes_to_the_result(rules, players):
    for seed in SEEDS[:3]:
        game, log = finished(rules, players, seed)
        assert verify(record(game, log)) == game.result


def test_only_a_finished_game_has_a_record():
    game, log, *_ = decisions("basic", 2)[-1]
    with pytest.raises(ValueError, match="reveals the secret"):
        record(game, log)


def test_these_games_meet_every_event_and_both_endings():
    made = [decision for table in TABLES for decision in decisions(*table)]
    ends = [decision.then for decision in made if decision.then.result]

    assert {type(event) for decision in made for event in decision.events} == set(SHOWN)
    assert any(not game.bird_row for game in ends)
    assert any(game.bird_deck and not game.seed_deck for game in ends)
