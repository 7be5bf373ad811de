"""A bot knows what a person in its seat would know: no more, and in `hard`'s case no less."""

import random
from collections import Counter

import pytest

from piepmatz_engine import RULESETS, view
from piepmatz_engine.bots import LEVELS, hint, make_bot
from piepmatz_engine.bots.judge import Judge
from piepmatz_engine.bots.knowledge import Knowledge, open_position
from piepmatz_engine.bots.numbering import CARD, PEST, PEST_BIT, SEED, numbers
from piepmatz_engine.bots.options import ranked
from tests.support.games import decisions, every_table, random_game, seen_by
from tests.support.twins import twin_of


@every_table
def test_games_that_look_the_same_get_the_same_move_and_hint(rules, players):
    rng, game = random.Random(0), random_game(rules, players, 0)
    for real, log, seat, *_ in game[:-players:9] + game[-players:]:
        twin, twins_log = twin_of(log, seat, rng)
        assert twin.bird_deck != real.bird_deck
        one, other = (view(real, seat), seen_by(seat, log)), (view(twin, seat), seen_by(seat, twins_log))
        for bot in (make_bot(level, playouts=12) for level in LEVELS):
            assert bot.choose(*one, random.Random(1)) == bot.choose(*other, random.Random(1))
        assert hint(one[0]) == hint(other[0])


@every_table
def test_a_sampled_deal_fits_all_that_the_seat_has_seen(rules, players):
    rng, box = random.Random(0), RULESETS[rules].box(players)
    for game, log, seat, *_ in decisions(rules, players, games=2)[::3]:
        deal = Knowledge(view(game, seat), seen_by(seat, log)).deal(rng)

        hidden = [*game.bird_deck, *(card for each in game.seats for card in each.hand)]
        assert sorted(deal.bird_deck + [bird for hand in deal.hands for bird in hand]) == sorted(
            numbers(hidden)
        )
        assert (deal.hands[seat], deal.seeds[seat]) == (
            numbers(game.seats[seat].hand),
            game.seats[seat].seeds,
        )
        taken = {event.card for event in log if event.type == "bird_taken"}
        for number, (real, hand, seeds) in enumerate(zip(game.seats, deal.hands, deal.seeds, strict=True)):
            assert (len(hand), len(seeds)) == (len(real.hand), len(real.seeds))
            assert taken & set(real.hand) == taken & {CARD[bird] for bird in hand}
            own = [event for event in log if getattr(event, "seat", None) == number]
            if not any(event.type == "seeds_stolen" for event in own):
                assert Counter(seeds) >= Counter(event.value for event in own if event.type == "seed_taken")

        assert len(deal.seed_deck) == len(game.seed_deck)
        pests = Counter(PEST_BIT[card] for card in game.seed_deck if card in PEST_BIT)
        assert Counter(card for card in deal.seed_deck if card & PEST) == pests
        seeds = [card & SEED for card in deal.seed_deck + deal.seed_row if card & SEED]
        assert Counter(seeds + [value for held in deal.seeds for value in held]) <= Counter(box.seeds)


def test_any_unseen_bird_may_be_in_the_other_hand():
    game, log, seat, *_ = random_game("basic", 2, 0)[0]
    knowledge, rng = Knowledge(view(game, seat), seen_by(seat, log)), random.Random(0)

    guessed = {CARD[bird] for _ in range(200) for bird in knowledge.deal(rng).hands[1 - seat]}

    assert guessed == {*game.bird_deck, *game.seats[1 - seat].hand}


def test_in_a_search_no_seat_judges_by_cards_that_it_cannot_see():
    rng = random.Random(0)
    for game, log, seat, *_ in random_game("basic", 3, 0):
        seen = view(game, seat)
        knowledge = Knowledge(seen, seen_by(seat, log))
        judge = Judge(knowledge.position)
        assert ranked(seen, judge, knowledge.deal(rng)) == ranked(seen, judge, knowledge.position)


@pytest.mark.parametrize("events", [slice(0), slice(40, None)], ids=["none", "some"])
def test_without_the_whole_log_the_deals_still_fit_the_view(events):
    for game, log, seat, *_ in random_game("tabletop", 2, 0)[30::5]:
        seen = view(game, seat)
        deal, table = Knowledge(seen, seen_by(seat, log[events])).deal(random.Random(0)), open_position(seen)

        assert [len(hand) for hand in deal.hands] == [each.hand_size for each in seen.seats]
        assert (len(deal.bird_deck), len(deal.seed_deck)) == (len(table.bird_deck), len(table.seed_deck))
        birds = deal.bird_deck + deal.bird_row + deal.hands[0] + deal.hands[1]
        assert len(set(birds)) == len(birds)
