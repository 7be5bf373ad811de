"""What a seat knows, and deals that fit it. No other way leads from a game to a `Position`."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from piepmatz_engine.bots.interface import own_seat
from piepmatz_engine.bots.numbering import NUMBER, PEST_BIT, members, numbers, set_of
from piepmatz_engine.bots.position import Link, Position, Queue, after_squirrel, settle
from piepmatz_engine.cards import Card, Pest
from piepmatz_engine.rulesets import RULESETS
from piepmatz_engine.views import View
from piepmatz_engine.visibility import SeenEvent

#: In a seat's seed history, beside the values that were seen.
_BLIND, _ROBBED = 0, -1


@dataclass(frozen=True, slots=True)
class _Memory:
    """What was seen once and is no longer on the table."""

    held: list[set[Card]]
    scared: list[Card]
    seed_histories: list[list[int]]
    pests_seen: list[Pest]


def _remember(view: View, events: Sequence[SeenEvent]) -> _Memory:
    memory = _Memory([set() for _ in view.seats], [], [[] for _ in view.seats], [])
    for event in events:
        match event["type"]:
            case "bird_taken":
                memory.held[event["seat"]].add(event["card"])
            case "bird_played" | "bird_kept":
                memory.held[event["seat"]].discard(event["card"])
            case "bird_scared":
                memory.scared.append(event["card"])
            case "seed_taken" | "seed_drawn":
                memory.seed_histories[event["seat"]].append(event.get("value") or _BLIND)
            case "seeds_stolen":
                memory.seed_histories[event["seat"]].append(_ROBBED)
            case "pest_revealed" | "pest_drawn":
                memory.pests_seen.append(event["pest"])
    return memory


def _without_memory(view: View) -> _Memory:
    histories = [list(seat.seeds or [_BLIND] * seat.seed_count) for seat in view.seats]
    pests = [seed.pest for seed in view.table.seed_row if seed.pest]
    return _Memory([set() for _ in view.seats], [], histories, pests)


def _is_whole_game(view: View, events: Sequence[SeenEvent]) -> bool:
    return sum(event["type"] == "turn_started" for event in events) == view.turn


def open_position(view: View) -> Position:
    """The view as a position: other hands and seeds are empty, and the decks hold blanks."""
    table = view.table
    perches: list[Queue] = []
    chain: tuple[Link, ...] = ()
    for perch in table.perches:
        if perch.bird:
            perches.append(tuple(numbers((perch.bird, *perch.ground))))
        else:
            next_up = perch.next_up
            chain, queue = settle(tuple(numbers((next_up, *perch.moved_up(next_up).ground))))
            perches.append(queue)
    return Position(
        rules=view.rules,
        hands=[numbers(seat.hand or ()) for seat in view.seats],
        collections=[set_of(seat.collection) for seat in view.seats],
        seeds=[seat.seeds or () for seat in view.seats],
        perches=perches,
        bird_row=numbers(table.bird_row),
        seed_row=[seed.value | PEST_BIT[seed.pest] for seed in table.seed_row],
        bird_deck=[0] * table.bird_deck_size,
        seed_deck=[0] * table.seed_deck_size,
        start_seat=table.start_seat,
        seat=own_seat(view),
        last_round=table.last_round,
        chain=chain,
    )


class Knowledge:
    """Events that do not cover the whole game are not used: half a memory would be a wrong one."""

    def __init__(self, view: View, events: Sequence[SeenEvent]) -> None:
        memory = _remember(view, events) if _is_whole_game(view, events) else _without_memory(view)
        box, table = RULESETS[view.rules].box(len(view.seats)), view.table
        self.position = position = open_position(view)
        self._hand_sizes = [seat.hand_size for seat in view.seats]
        self._seed_histories = memory.seed_histories

        seen = set_of((*table.bird_row, *memory.scared))
        for perch in table.perches:
            seen |= set_of(card for card in (perch.bird, *perch.ground) if card)
        for seat in view.seats:
            if seat.hand is None:
                position.hands[seat.seat] = sorted(NUMBER[card] for card in memory.held[seat.seat])
            position.shown |= set_of(memory.held[seat.seat])
            seen |= set_of((*seat.collection, *(seat.hand or memory.held[seat.seat])))
        self._unseen_birds = members(set_of(box.birds) & ~seen)

        seeds = Counter(box.seeds) - Counter(seed.value for seed in table.seed_row)
        seeds -= Counter(value for history in memory.seed_histories for value in history)
        self._unseen_seeds = list(seeds.elements())
        pests = Counter(box.pests) - Counter(memory.pests_seen)
        self._unseen_pests = [PEST_BIT[pest] for pest in pests.elements()]

    def deal(self, rng: random.Random) -> Position:
        """One of the ways in which the hidden cards may lie."""
        position = self.position.copy()
        birds, seeds = _shuffled(self._unseen_birds, rng), _shuffled(self._unseen_seeds, rng)
        for seat, hand in enumerate(position.hands):
            if seat == position.seat:
                continue
            while len(hand) < self._hand_sizes[seat]:
                hand.append(birds.pop())
            held: tuple[int, ...] = ()
            for entry in self._seed_histories[seat]:
                held = after_squirrel(held, rng) if entry == _ROBBED else (*held, entry or seeds.pop())
            position.seeds[seat] = held
        # With no memory more cards are unseen than the decks hold, since some have left the game.
        position.bird_deck = birds[: len(position.bird_deck)]
        position.seed_deck = _shuffled(seeds + self._unseen_pests, rng)[: len(position.seed_deck)]
        return position


def _shuffled(cards: list[int], rng: random.Random) -> list[int]:
    """As `rng.shuffle`, in a third of the time."""
    draw = rng.random
    return sorted(cards, key=lambda _: draw())
