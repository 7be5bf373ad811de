"""A viewer gets all that they may see, and no more."""

import random
from dataclasses import replace

from piepmatz_engine import view, visible
from piepmatz_engine.table import Perch, RowSeed
from tests.support.games import SEEDS, decisions, every_table, finished, random_game, seen_by
from tests.support.twins import twin_of


class Onlooker:
    """Keeps up with a game from its events alone, as a client would. It knows none of the rules."""

    def __init__(self, viewer, players, started):
        table = started["table"]
        self.viewer, self.table, self.turn, self.result = viewer, table, 0, None
        self.perches = [[perch.bird] for perch in table.perches]
        self.seed_row, self.bird_row = list(table.seed_row), list(table.bird_row)
        self.seed_deck, self.bird_deck = table.seed_deck_size, table.bird_deck_size
        self.hands = [list(started["cards"]) if seat == viewer else [None] * 4 for seat in range(players)]
        self.seeds, self.collections = ([[] for _ in range(players)] for _ in range(2))
        self.chosen = ()

    def see(self, event):
        seat, card, kind = event["seat"], event.get("card"), event["type"]
        mine = seat is not None and seat == self.viewer
        self.bird_deck -= kind in ("bird_drawn", "bird_revealed")
        self.seed_deck -= kind in ("seed_drawn", "pest_drawn", "seed_revealed", "pest_revealed")
        if kind in ("bird_played", "bird_kept"):
            self.hands[seat].remove(card if mine else None)
        if kind in ("bird_taken", "bird_drawn"):
            self.hands[seat].append(card if mine else None)
        if kind in ("bird_kept", "bird_won"):
            self.collections[seat].append(card)
        if kind in ("seed_taken", "seed_drawn"):
            self.seeds[seat].append(event["value"] if mine else None)
        match kind:
            case "turn_started":
                self.turn += 1
            case "bird_played":
                self.perches[event["perch"]].append(card)
            case "bird_won":
                self.perches[event["perch"]][0] = None
            case "bird_moved_up":
                self.perches[event["perch"]].remove(card)
                self.perches[event["perch"]][0] = card
            case "bird_scared":
                self.collections[seat].remove(card)
            case "bird_taken":
                self.bird_row.remove(card)
            case "bird_revealed":
                self.bird_row.append(card)
            case "seed_taken":
                del self.seed_row[event["position"] - 1]
            case "seed_revealed":
                self.seed_row.insert(event["position"] - 1, RowSeed(event["value"]))
            case "pest_revealed" if place := event["position"]:
                self.seed_row[place - 1] = RowSeed(self.seed_row[place - 1].value, event["pest"])
            case "seeds_stolen":
                for value in event["values"] if mine else [None] * event["count"]:
                    self.seeds[seat].remove(value)
            case "last_round_started":
                self.table = replace(self.table, last_round=True)
            case "birds_chosen" if mine:
                self.chosen = event["cards"]
            case "birds_added":
                self.hands[seat] = []
                self.collections[seat] += event["cards"]
            case "game_finished":
                self.result, self.seeds = event["result"], event["seeds"]

    def check(self, seen):
        assert (seen.turn, seen.result) == (self.turn, self.result)
        assert seen.table == replace(
            self.table,
            perches=tuple(Perch(bird, tuple(ground)) for bird, *ground in self.perches),
            seed_row=tuple(self.seed_row),
            bird_row=tuple(self.bird_row),
            seed_deck_size=self.seed_deck,
            bird_deck_size=self.bird_deck,
        )
        for seat, hand, seeds, birds in zip(
            seen.seats, self.hands, self.seeds, self.collections, strict=True
        ):
            assert (seat.hand_size, seat.seed_count, seat.collection) == (len(hand), len(seeds), tuple(birds))
            if seat.seat == self.viewer or self.result:
                assert (seat.hand, seat.seeds) == (tuple(sorted(hand)), tuple(sorted(seeds)))
            else:
                assert (seat.hand, seat.seeds, seat.chosen) == (None, None, None)
        assert self.viewer is None or seen.seats[self.viewer].chosen == self.chosen


@every_table
def test_a_viewers_events_give_their_view(rules, players):
    for seed in SEEDS[:4]:
        game = random_game(rules, players, seed)
        for viewer in (None, seed % players):
            started, first_turn = seen_by(viewer, game[0].log)
            onlooker = Onlooker(viewer, players, started)
            onlooker.see(first_turn)
            for decision in game:
                for event in seen_by(viewer, decision.events):
                    onlooker.see(event)
                onlooker.check(view(decision.then, viewer))


@every_table
def test_games_that_differ_only_in_hidden_cards_look_the_same(rules, players):
    rng = random.Random(0)
    for game, log, seat, *_ in decisions(rules, players, games=2)[::7]:
        for viewer in (None, seat):
            twin, twins_log = twin_of(log, viewer, rng)
            assert view(twin, viewer) == view(game, viewer)
            assert seen_by(viewer, twins_log) == seen_by(viewer, log)


def test_after_the_end_anybody_sees_what_was_drawn_and_stolen():
    _, log = finished()
    drawn, stolen = (
        next(each for each in log if each.type == kind) for kind in ("bird_drawn", "seeds_stolen")
    )

    assert "card" not in visible(drawn, None)
    assert "values" not in visible(stolen, 1 - stolen.seat)
    assert visible(drawn, None, finished=True)["card"] == drawn.card
    assert visible(stolen, None, finished=True)["values"] == stolen.values
