"""The rules once more, compiled, with cards numbered as in `bots/numbering.py`.

They check nothing. A test plays them against the engine, move by move.
"""

import numpy as np

from piepmatz_engine.bots.judge import BLIND_CARD
from piepmatz_engine.bots.master.compiling import Record, compiled
from piepmatz_engine.bots.master.flocks import COUNT, PAIRS, POINTS, VALUE
from piepmatz_engine.bots.numbering import CROW, PEST, SEED, SQUIRREL
from piepmatz_engine.bots.position import NO_BIRD
from piepmatz_engine.rulesets import HAND_SIZE, PAIR_POINTS, SEED_ROW_SIZE, SQUIRREL_LOOT

# A list of cards is an array with its length in the last place. Decks are drawn from their ends.
GAME = np.dtype(
    [
        ("random", np.uint64),
        ("seed_points", np.float32, 4),
        ("flocks", np.int16, (4, 6)),
        ("unseen", np.int16, 6),  # by species: the birds that have never been face up
        *((name, np.int8) for name in ("rules", "players", "species", "perch_count")),
        *((name, np.int8) for name in ("seat", "start_seat", "last_round")),
        ("pests", np.int8),  # how many are in the seed deck, which all can count
        ("hands", np.int8, (4, 5)),
        ("seeds", np.int8, (4, 4)),  # how many of each value
        ("perches", np.int8, (3, 9)),  # the bird on the perch, then its ground queue
        ("bird_row", np.int8, 4),
        ("seed_row", np.int8, 5),
        ("chain", np.int8, 15),  # what is left of it: a lead and the bird that it wins, by turns
        ("bird_deck", np.int8, 73),
        ("seed_deck", np.int8, 37),
    ],
    align=True,
)


@compiled
def push(cards: Record, card: int) -> None:
    cards[cards[-1]] = card
    cards[-1] += 1


@compiled
def pull(cards: Record, index: int) -> int:
    card: int = cards[index]
    cards[-1] -= 1
    for later in range(index, cards[-1]):
        cards[later] = cards[later + 1]
    return card


@compiled
def pop(deck: Record) -> int:
    deck[-1] -= 1
    card: int = deck[deck[-1]]
    return card


@compiled
def remove(cards: Record, card: int) -> None:
    index = 0
    while cards[index] != card:
        index += 1
    pull(cards, index)


@compiled
def random_below(game: Record, limit: int) -> int:
    game.random = game.random * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(game.random >> np.uint64(33)) * limit >> 31)


@compiled
def is_unseen(game: Record, bird: int) -> int:
    return int(game.unseen[bird // 12] >> bird % 12 & 1)


@compiled
def show(game: Record, bird: int) -> None:
    game.unseen[bird // 12] &= ~(1 << bird % 12)


@compiled
def toggle(game: Record, seat: int, bird: int) -> None:
    """Puts a bird into a collection, or takes it out."""
    game.flocks[seat, bird // 12] ^= 1 << bird % 12


@compiled
def lead(queue: Record) -> int:
    ahead = -int(VALUE[queue[0]])
    for index in range(1, queue[-1]):
        ahead += VALUE[queue[index]]
    return ahead


@compiled
def play(game: Record, bird: int, perch: int) -> None:
    """Leaves the perch as it will be after the chain, which `follow_chain` then pays out."""
    queue = game.perches[perch]
    remove(game.hands[game.seat], bird)
    show(game, bird)
    push(queue, bird)
    while lead(queue) > 0:
        push(game.chain, lead(queue))
        push(game.chain, queue[0])
        highest = 1
        for index in range(2, queue[-1]):
            if VALUE[queue[index]] > VALUE[queue[highest]]:
                highest = index
        queue[0] = pull(queue, highest)


@compiled
def follow_chain(game: Record, foresee: bool) -> bool:
    """Goes on to the chain's end, or to a crow, in which case it returns True and a bird must go.

    To `foresee` is to look at no hidden card: a blind draw and a squirrel then count as their averages.
    """
    seat = game.seat
    while game.chain[-1]:
        ahead = pull(game.chain, 0)
        toggle(game, seat, pull(game.chain, 0))
        card = 0
        if ahead <= game.seed_row[-1]:
            card = pull(game.seed_row, ahead - 1)
        elif not game.seed_deck[-1]:
            game.last_round = 1
        elif foresee:
            game.seed_deck[-1] -= 1
            game.seed_points[seat] += BLIND_CARD
        else:
            card = _pop_seed_deck(game)
        if card & SEED:
            game.seeds[seat, card & SEED] += 1
            game.seed_points[seat] += card & SEED
        if card & CROW:
            return True
        if card & SQUIRREL:
            _steal(game, foresee)
    return False


@compiled
def _pop_seed_deck(game: Record) -> int:
    card = pop(game.seed_deck)
    game.pests -= card & SEED == 0
    return card


@compiled
def _steal(game: Record, foresee: bool) -> None:
    seeds = game.seeds[game.seat]
    count = seeds[1] + seeds[2] + seeds[3]
    if foresee:
        game.seed_points[game.seat] *= 1 - SQUIRREL_LOOT / max(count, SQUIRREL_LOOT)
        return
    for stolen in range(min(count, SQUIRREL_LOOT)):
        index = random_below(game, count - stolen)
        value = 1 + (index >= seeds[1]) + (index >= seeds[1] + seeds[2])
        seeds[value] -= 1
        game.seed_points[game.seat] -= value


@compiled
def keep(game: Record, bird: int) -> None:
    if bird != NO_BIRD:
        remove(game.hands[game.seat], bird)
        show(game, bird)
        toggle(game, game.seat, bird)


@compiled
def must_draw(game: Record) -> bool:
    return bool(game.hands[game.seat, -1] < HAND_SIZE and game.bird_row[-1] > 0)


@compiled
def draw(game: Record, bird: int) -> None:
    if bird == NO_BIRD:
        push(game.hands[game.seat], pop(game.bird_deck))
        return
    push(game.hands[game.seat], bird)
    remove(game.bird_row, bird)
    if game.bird_deck[-1]:
        revealed = pop(game.bird_deck)
        push(game.bird_row, revealed)
        show(game, revealed)


@compiled
def end_turn(game: Record) -> bool:
    """Refills the seed row and passes the turn on. Returns whether the last round is over."""
    row = game.seed_row
    while row[-1] < SEED_ROW_SIZE and game.seed_deck[-1]:
        card = _pop_seed_deck(game)
        if card & SEED:
            push(row, card)
            continue
        for index in range(row[-1]):
            if not row[index] & PEST:
                row[index] |= card
                break
    if row[-1] < SEED_ROW_SIZE or game.hands[game.seat, -1] < HAND_SIZE:
        game.last_round = 1
    game.seat = (game.seat + 1) % game.players
    return bool(game.last_round and game.seat == game.start_seat)


@compiled
def pairs(game: Record, seat: int) -> int:
    count = 0
    for species in range(game.species):
        count += PAIRS[game.rules, game.flocks[seat, species]]
    return count


@compiled
def points(game: Record, seat: int) -> float:
    """What the seat would score if the game ended now."""
    score: float = game.seed_points[seat] + PAIR_POINTS * pairs(game, seat)
    for species in range(game.species):
        flock, most = game.flocks[seat, species], 0
        for other in range(game.players):
            most = max(most, COUNT[game.flocks[other, species]])
        if COUNT[flock] == most:
            score += POINTS[game.rules, flock]
    return score


@compiled
def margin(game: Record, seat: int) -> float:
    """The seat's points less the others' average."""
    others = 0.0
    for other in range(game.players):
        others += points(game, other) if other != seat else 0
    return float(points(game, seat) - others / (game.players - 1))


@compiled
def share_of_win(game: Record, seat: int) -> float:
    own, sharing = 100 * points(game, seat) + pairs(game, seat), 0
    for other in range(game.players):
        theirs = 100 * points(game, other) + pairs(game, other)
        if theirs > own:
            return 0.0
        sharing += theirs == own
    return 1 / sharing
