"""How good each option is, one move deep, for the seat that must decide.

A value is the margin over the other seats' average that this seat may expect at the end, leaving aside
the seeds already held. Of a position, a judge reads only what that seat can see.
"""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Generic, TypeAlias, TypeVar

from piepmatz_engine.bots.features import features
from piepmatz_engine.bots.numbering import CROW, SEED, SQUIRREL, VALUE, members
from piepmatz_engine.bots.position import NO_BIRD, Position, Queue, scareable, settle
from piepmatz_engine.rulesets import FINAL_CHOICE_SIZE, HAND_SIZE, SEED_ROW_SIZE, SQUIRREL_LOOT

#: A value, a bird, a perch and a second bird: the one kept after a play, or the other final bird.
#: A plain tuple, since a search makes hundreds of thousands a second. What does not apply is 0.
Option: TypeAlias = tuple[float, int, int, int]

#: What the top of the seed deck is worth on average, pests included.
BLIND_CARD = 1.0

K = TypeVar("K")
V = TypeVar("V")


class _Memo(dict[K, V], Generic[K, V]):
    """A dict that works out what it lacks. A hit costs half of what `functools.cache` takes."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        value = self[key] = self._compute(key)
        return value


class Judge:
    """Serves one decision and the positions that follow from it, which share most of their sums.

    Only the seat that is to move at the `root` remembers which birds the others took face up.
    """

    def __init__(self, root: Position) -> None:
        self._features = f = features(root.rules, players := len(root.hands))
        self._root_seat, self._root_collections = root.seat, root.collections[:]
        self._collected = [f.collected[-seat:] + f.collected[:-seat] for seat in range(players)]
        self._root_sums = _Memo(self._root_sum)
        self._perches = _Memo(f.perch)
        self._seed_rows = _Memo(f.seed_row)
        self._clocks: _Memo[tuple[int, int, int], int] = _Memo(lambda key: f.clock(*key))
        self._outcomes = _Memo(self._outcome)
        self._kept = _Memo[int, int](lambda bird: f.collected[0][bird] - f.held[0][bird])
        self._taken = _Memo[int, int](lambda bird: f.held[0][bird] - f.in_row[bird])

    def plays(self, position: Position) -> list[Option]:
        """A play that wins nothing is listed once for each bird that it lets the seat keep."""
        f, read, hand = self._features, self._features.read, position.hands[position.seat]
        birds = self._birds(position)
        seeds = self._seed_rows[tuple(position.seed_row)]
        keeping = birds + seeds + self._clock(position, 0, 2) + f.to_draw[2]
        keeps = [(VALUE[bird], bird, keeping + self._kept[bird]) for bird in hand]
        birds += f.to_draw[1]
        payouts: dict[tuple[int, ...], tuple[int, float, int]] = {}
        options: list[Option] = []
        for perch, queue in enumerate(position.perches):
            for bird in hand:
                change, leads, won = self._outcomes[queue, bird]
                if not leads:
                    limit, before = VALUE[bird], len(options)
                    for value, kept, vector in keeps:
                        if value <= limit and kept != bird:
                            options.append((read(vector + change), bird, perch, kept))
                    if len(options) > before:
                        continue
                if leads not in payouts:
                    payouts[leads] = self._payout(position, birds, leads)
                vector, points, crows = payouts[leads]
                vector += change
                if crows:
                    vector = self._after_crows(vector, position.collections[position.seat] | won, crows)
                options.append((read(vector) + points, bird, perch, NO_BIRD))
        return options

    def keeps(self, position: Position, birds: Iterable[int]) -> list[Option]:
        f, vector = self._features, self._cards(position)
        keeping = vector + self._clock(position, 0, 1) + f.to_draw[2]
        options: list[Option] = [(f.read(keeping + self._kept[bird]), bird, 0, 0) for bird in birds]
        return [*options, (f.read(vector + self._clock(position, 0, 0) + f.to_draw[1]), NO_BIRD, 0, 0)]

    def scares(self, position: Position) -> list[Option]:
        f, own = self._features, self._features.collected[0]
        vector = self._cards(position) + self._clock(position, len(position.chain), 0) + f.to_draw[1]
        vector += sum(own[bird] for _, bird in position.chain)
        birds = scareable(position.collections[position.seat])
        return [(f.read(vector - own[bird]), bird, 0, 0) for bird in birds]

    def draws(self, position: Position) -> list[Option]:
        f, missing = self._features, HAND_SIZE - len(position.hands[position.seat])
        vector = self._cards(position) + self._clock(position, 0, 0)
        read, taken, taking = f.read, self._taken, vector + f.to_draw[missing - 1]
        options: list[Option] = [(read(taking + taken[bird]), bird, 0, 0) for bird in position.bird_row]
        if position.bird_deck:
            options.append((read(vector + f.drawn_blind[missing]), NO_BIRD, 0, 0))
        return options

    def finishes(self, position: Position) -> list[Option]:
        f, own = self._features, self._features.collected[0]
        vector = self._seats(position) + f.final_choice + f.to_draw[0]
        choices = combinations(position.hands[position.seat], FINAL_CHOICE_SIZE)
        return [(f.read(vector + own[one] + own[other]), one, 0, other) for one, other in choices]

    def _root_sum(self, seat: int) -> int:
        owners = zip(self._collected[seat], self._root_collections, strict=True)
        return sum(
            (vectors[bird] for vectors, birds in owners for bird in members(birds)), self._features.zero
        )

    def _seats(self, position: Position) -> int:
        """The collections, and the birds known to be in other hands."""
        seat = position.seat
        vector = self._root_sums[seat]
        for owner, now in enumerate(position.collections):
            vectors, changed = self._collected[seat][owner], now ^ self._root_collections[owner]
            while changed:
                bird = changed.bit_length() - 1
                changed ^= 1 << bird
                vector = vector + vectors[bird] if now >> bird & 1 else vector - vectors[bird]
        if seat == self._root_seat and (shown := position.shown):
            for owner, hand in enumerate(position.hands):
                if owner != seat:
                    held = self._features.held[owner - seat]
                    for bird in hand:
                        if shown >> bird & 1:
                            vector += held[bird]
        return vector

    def _birds(self, position: Position) -> int:
        held, in_row, vector = self._features.held[0], self._features.in_row, self._seats(position)
        for bird in position.hands[position.seat]:
            vector += held[bird]
        for bird in position.bird_row:
            vector += in_row[bird]
        for queue in position.perches:
            vector += self._perches[queue]
        return vector

    def _cards(self, position: Position) -> int:
        return self._birds(position) + self._seed_rows[tuple(position.seed_row)]

    def _clock(self, position: Position, seeds_used: int, birds_used: int) -> int:
        seeds = len(position.seed_deck) + len(position.seed_row) - SEED_ROW_SIZE - seeds_used
        birds = len(position.bird_deck) + len(position.bird_row) + len(position.hands[position.seat])
        place = (position.seat - position.start_seat) % len(position.hands)
        return self._clocks[-1 if position.last_round else seeds, birds - HAND_SIZE - birds_used, place]

    def _outcome(self, play: tuple[Queue, int]) -> tuple[int, tuple[int, ...], int]:
        """What a play does to the birds' vectors, the leads of its chain, and the set of birds won."""
        queue, bird = play
        chain, after = settle((*queue, bird))
        change = self._perches[after] - self._perches[queue] - self._features.held[0][bird]
        leads, won = [], 0
        for lead, sitter in chain:
            change += self._features.collected[0][sitter]
            leads.append(lead)
            won |= 1 << sitter
        return change, tuple(leads), won

    def _payout(self, position: Position, birds: int, leads: tuple[int, ...]) -> tuple[int, float, int]:
        """Adds the seed row that a chain leaves; also gives the points and the crows that it brings."""
        row, seeds = position.seed_row[:], position.seeds[position.seat]
        points, crows, deck = 0.0, 0, len(position.seed_deck)
        for lead in leads:
            if lead > len(row):
                points += BLIND_CARD * (deck > 0)
                deck -= 1
                continue
            card = row.pop(lead - 1)
            points += card & SEED
            seeds += (card & SEED,)
            if card & CROW:
                crows += 1
            elif card & SQUIRREL:
                points -= sum(seeds) * min(1, SQUIRREL_LOOT / len(seeds))
        return birds + self._seed_rows[tuple(row)] + self._clock(position, len(leads), 1), points, crows

    def _after_crows(self, vector: int, collection: int, crows: int) -> int:
        read, own = self._features.read, self._features.collected[0]
        for _ in range(crows):
            _, bird = max([(read(vector - own[bird]), bird) for bird in scareable(collection)])
            vector, collection = vector - own[bird], collection ^ 1 << bird
        return vector
