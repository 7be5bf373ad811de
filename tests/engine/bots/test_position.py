"""The search's quick form of the state plays the same games as the engine."""

from piepmatz_engine import Draw, Keep, Play, Scare, Take, legal_moves, view
from piepmatz_engine.bots.knowledge import open_position
from piepmatz_engine.bots.numbering import NUMBER, PEST_BIT, bird_points, numbers, set_of
from piepmatz_engine.bots.position import NO_BIRD, scareable
from tests.support.games import SEEDS, every_table, finished, random_game


def position_of(game):
    """With all hidden cards as they really lie."""
    position = open_position(view(game, game.waiting_for[0]))
    position.hands = [numbers(seat.hand) for seat in game.seats]
    position.seeds = [seat.seeds for seat in game.seats]
    position.bird_deck = numbers(reversed(game.bird_deck))
    position.seed_deck = [PEST_BIT.get(card, card) for card in reversed(game.seed_deck)]
    return position


def in_order(position):
    position = position.copy()
    position.hands = list(map(sorted, position.hands))
    position.seeds = list(map(sorted, position.seeds))
    position.shown = 0
    return position


class SameSquirrels:
    """In place of a generator: picks the seeds that the engine's squirrels took."""

    def __init__(self, position, events):
        self._position, self._left = position, []
        self._stolen = [value for event in events if event.type == "seeds_stolen" for value in event.values]

    def randrange(self, count):
        if count == len(held := self._position.seeds[self._position.seat]):
            self._left = list(held)
        index = self._left.index(self._stolen.pop(0))
        del self._left[index]
        return index


def advance(position, move, events):
    """Makes a move, and returns whether the final choice has come."""
    match move:
        case Play(card, perch):
            position.play(NUMBER[card], perch)
            if not position.chain:
                return False
        case Keep(card):
            position.keep(NUMBER[card])
        case Scare(card):
            position.scare(NUMBER[card])
        case Take(card):
            position.draw(NUMBER[card])
        case Draw():
            position.draw(NO_BIRD)
    if position.follow_chain(SameSquirrels(position, events)) or position.must_draw():
        return False
    return position.end_turn()


@every_table
def test_a_position_follows_the_engine_move_by_move(rules, players):
    for seed in SEEDS:
        game = random_game(rules, players, seed)
        position = position_of(game[0].game)
        for _, _, seat, move, events, then in game[:-players]:
            over = advance(position, move, events)

            assert over == (then.phase == "finish")
            position.seat = then.waiting_for[0] if over else position.seat
            assert in_order(position) == in_order(position_of(then))
            if then.phase == "scare":
                targets = numbers(scare.card for scare in legal_moves(then, seat))
                assert sorted(scareable(position.collections[seat])) == targets


@every_table
def test_the_quick_score_is_the_engines(rules, players):
    for seed in SEEDS:
        game, _ = finished(rules, players, seed)
        points = bird_points(rules, [set_of(seat.collection) for seat in game.seats])
        assert points == [each.pair_points + each.majority_points for each in game.result.scores]


def test_a_copy_shares_nothing_that_a_move_changes():
    game = random_game("basic", 2, 0)
    position = position_of(game[0].game)
    copy = position.copy()
    for _, _, _, move, events, _ in game[:-2]:
        advance(copy, move, events)
    assert position == position_of(game[0].game)
