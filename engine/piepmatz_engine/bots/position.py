"""The game in a form that is quick to copy and change, for looking ahead.

It checks nothing and records nothing. A property test holds it to the same games as the engine.
"""

import random
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from piepmatz_engine.bots.numbering import CROW, PEST, SEED, SPECIES_SETS, SQUIRREL, VALUE, members
from piepmatz_engine.rulesets import HAND_SIZE, SEED_ROW_SIZE, SQUIRREL_LOOT

#: The bird on a perch, then its ground queue.
Queue: TypeAlias = tuple[int, ...]
#: A step of a chain: the lead, and the bird that it wins.
Link: TypeAlias = tuple[int, int]

#: In place of a bird: keep none, or draw from the deck.
NO_BIRD = -1


@lru_cache(maxsize=4096)
def settle(queue: Queue) -> tuple[tuple[Link, ...], Queue]:
    """The chain that a queue sets off, and the queue that it leaves."""
    sitter, *ground = queue
    chain = []
    while (lead := sum([VALUE[bird] for bird in ground]) - VALUE[sitter]) > 0:
        chain.append((lead, sitter))
        sitter = max(ground, key=VALUE.__getitem__)
        ground.remove(sitter)
    return tuple(chain), (sitter, *ground)


def scareable(collection: int) -> list[int]:
    """The birds that a crow may take from a collection."""
    flocks = [collection & species for species in SPECIES_SETS]
    most = max(flock.bit_count() for flock in flocks)
    return [bird for flock in flocks if flock.bit_count() == most for bird in members(flock)]


@dataclass(slots=True)
class Position:
    rules: str
    hands: list[list[int]]
    collections: list[int]
    seeds: list[tuple[int, ...]]
    perches: list[Queue]
    bird_row: list[int]
    seed_row: list[int]
    #: Both decks are drawn from their ends.
    bird_deck: list[int]
    seed_deck: list[int]
    start_seat: int
    seat: int
    last_round: bool
    #: The birds that went into a hand face up.
    shown: int = 0
    #: What is left of a chain that a crow has interrupted. Its perch already looks as it will afterwards.
    chain: tuple[Link, ...] = ()

    def copy(self) -> "Position":
        return Position(
            self.rules,
            [hand[:] for hand in self.hands],
            self.collections[:],
            self.seeds[:],
            self.perches[:],
            self.bird_row[:],
            self.seed_row[:],
            self.bird_deck[:],
            self.seed_deck[:],
            self.start_seat,
            self.seat,
            self.last_round,
            self.shown,
            self.chain,
        )

    def play(self, bird: int, perch: int) -> None:
        """Lays the bird down. `follow_chain` then pays out what it wins."""
        self.hands[self.seat].remove(bird)
        self.chain, self.perches[perch] = settle((*self.perches[perch], bird))

    def follow_chain(self, rng: random.Random) -> bool:
        """Goes on to the chain's end, or to a crow, in which case it returns True and a `scare` is due."""
        seat = self.seat
        while self.chain:
            lead, bird = self.chain[0]
            self.chain = self.chain[1:]
            self.collections[seat] |= 1 << bird
            if lead <= len(self.seed_row):
                card = self.seed_row.pop(lead - 1)
            elif self.seed_deck:
                card = self.seed_deck.pop()
            else:
                self.last_round = True
                continue
            if card & SEED:
                self.seeds[seat] += (card & SEED,)
            if card & CROW:
                return True
            if card & SQUIRREL:
                self.seeds[seat] = after_squirrel(self.seeds[seat], rng)
        return False

    def scare(self, bird: int) -> None:
        self.collections[self.seat] ^= 1 << bird

    def keep(self, bird: int) -> None:
        if bird != NO_BIRD:
            self.hands[self.seat].remove(bird)
            self.collections[self.seat] |= 1 << bird

    def must_draw(self) -> bool:
        return len(self.hands[self.seat]) < HAND_SIZE and bool(self.bird_row)

    def draw(self, bird: int) -> None:
        if bird == NO_BIRD:
            self.hands[self.seat].append(self.bird_deck.pop())
            return
        self.hands[self.seat].append(bird)
        self.shown |= 1 << bird
        self.bird_row.remove(bird)
        if self.bird_deck:
            self.bird_row.append(self.bird_deck.pop())

    def end_turn(self) -> bool:
        """Refills the seed row and passes the turn on. Returns whether the last round is over."""
        row = self.seed_row
        while len(row) < SEED_ROW_SIZE and self.seed_deck:
            card = self.seed_deck.pop()
            if card & SEED:
                row.append(card)
                continue
            for index, seed in enumerate(row):
                if not seed & PEST:
                    row[index] |= card
                    break
        if len(row) < SEED_ROW_SIZE or len(self.hands[self.seat]) < HAND_SIZE:
            self.last_round = True
        self.seat = (self.seat + 1) % len(self.hands)
        return self.last_round and self.seat == self.start_seat


def after_squirrel(seeds: tuple[int, ...], rng: random.Random) -> tuple[int, ...]:
    left = list(seeds)
    for _ in seeds[:SQUIRREL_LOOT]:
        left.pop(rng.randrange(len(left)))
    return tuple(left)
