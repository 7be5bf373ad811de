"""What the network is told of a game: only what one seat knows, as rows of its weights, each with a factor.

There is a list of rows for each perch and one for the table. A species is first put into two numbers, its
key, from which its rows follow. Seats are counted on from the one who judges. Of the others' seeds the
network is told the points, which in a search are those of a sampled deal.
"""

import numpy as np

from piepmatz_engine.bots.master.compiling import WIDTH, Record, compiled
from piepmatz_engine.bots.master.flocks import COUNT, PAIRS, PARTNERS, POINTS, VALUE
from piepmatz_engine.bots.master.rules import is_unseen, lead
from piepmatz_engine.bots.numbering import CROW, SEED, SQUIRREL
from piepmatz_engine.rulesets import HAND_SIZE, PAIR_POINTS, SEED_ROW_SIZE

#: The lists after the three perches': the table's, and that of the species which was last spelt out.
TABLE, SPECIES = 3, 4
#: In `linked`, for a perch with nothing on the ground.
NO_SPECIES = 6
INPUTS = np.dtype(
    [
        ("rows", np.int16, (5, 48)),
        ("factors", np.float32, (5, 48)),
        ("counts", np.int64, 5),
        # A key: four bits for each bird's place, then the unseen birds; each seat's flock, then the clock.
        ("places", np.int64, 6),
        ("flocks", np.int64, 6),
        ("linked", np.int64, (3, 2)),  # by perch: the species of its bird, and of the highest on the ground
        ("clock", np.int64),
        ("secured", np.float32),  # the margin in seeds and pairs, which the network need not learn
        ("at_stake", np.float32, 2),  # the margin in majorities, and what the best two hand birds would add
    ],
    align=True,
)

# Where a loose bird is: in this hand, the next or another; in the row, by the draws still to come; on the
# ground, behind or highest; or on a perch, with a gap of 0 to 6.
_IN_HAND, _IN_ROW, _ON_GROUND, _ON_PERCH, _PLACES = 1, 4, 7, 9, 16
# What a lead wins: a seed of 1 to 3, alone or with either pest; one that is not yet in the row; a blind draw.
_NOT_YET_LAID, _BLIND, _PRIZES = 9, 10, 11
_CLOCKS, _STAGES, _LEADS, _GAPS, _SIZES, _FEW = 32, 6, 11, 7, 8, 16
_taken = [0]


def _rows(count: int) -> int:
    """Sets aside so many rows, and returns the first."""
    _taken.append(_taken[-1] + count)
    return _taken[-2]


# Of a species.
_LEAD = _rows(4 * _LEADS)  # by seat, and by how many birds it is ahead of the best other
_LEAD_POINTS = _rows(4 * _LEADS)  # the same, times what its birds would score
_SIZE, _UNPAIRED = _rows(_SIZES), _rows(4)
_UNSEEN = _rows(4)  # how many, their points, and how many would pair for this seat and for others
_BIRD = _rows(_PLACES * 6)  # by place and value
_PARTNER = _rows(_PLACES * 4)  # by place, and for whom it would make a pair
_SPECIES_CLOCK = _rows(_CLOCKS)
# Of a perch.
_PERCH_CLOCK = _rows(_CLOCKS)
_SITTING, _WAITING = _rows(_GAPS * 6), _rows(_GAPS * 6)  # by the gap and the bird's value
_OFFER = _rows(6 * _PRIZES)  # by the value that would win it
_WINNING = _rows(2 * 6 * _PRIZES)  # a known bird of this hand or the next, by its value and what it would win
_SHORT = _rows(2 * _GAPS * 6)  # one that would win nothing, by the gap and its value
_UNKNOWN = _rows(_GAPS)  # times the unknown birds in the next hand
_LAST_SEEDS = _rows(4 * 4)  # by how many are left, and the seat's place in the round
# Of the table.
_SEEDS_LEFT, _BIRDS_LEFT = _rows(_FEW * 4), _rows(_FEW * 4)  # likewise
_PESTS_LEFT, _AT_STAKE = _rows(1), _rows(2)
_CLOCK, _STAGE = _rows(_CLOCKS), _rows(_STAGES)
_SEED_COUNT, _AHEAD = _rows(4), _rows(4)
_VALUE_AT = _rows(_ON_GROUND * 6)
_SEED_AT = _rows(SEED_ROW_SIZE * _PRIZES)
# Of the later layers.
LINKS = _rows(2)
DENSE = _rows(WIDTH)
MARGIN_OF_SPECIES, MARGIN_OF_PERCHES, MARGIN_OF_TABLE, WIN_OF_TABLE = _rows(1), _rows(1), _rows(1), _rows(1)
MARGINS_BY_CLOCK = _rows(3 * _CLOCKS)  # added to those three
WIN_OF_MARGIN, MARGIN_OF_STAKE = _rows(1), _rows(2)  # with a unit for each clock
ROWS = _taken[-1]

_CLOCK_STEPS = np.searchsorted((1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 21, 25, 29, 33), np.arange(64), "right")
_LATE_STEPS = 5
#: Before this clock, the final choice is too far off to be worth working out.
_FINAL_CHOICE_CLOCK = 24
# By bird: its species, where its place stands in the key, and all of the key but its mark as unseen.
_SPECIES_OF, _SHIFT, _SEEN = np.arange(72) // 12, np.arange(72) % 12 * 4, ~(1 << 48 + np.arange(72) % 12)


@compiled
def describe(game: Record, seat: int, drew_blind: int, inputs: Record) -> None:
    """The game in the seat's turn, after its play. A bird just drawn blind is not yet in its hand."""
    for group in range(SPECIES):
        inputs.counts[group] = 0
    _countdown(game, seat, inputs)
    missing = min(2, HAND_SIZE - game.hands[seat, -1])
    _add(inputs, TABLE, _CLOCK + inputs.clock, 1)
    _add(inputs, TABLE, _STAGE + 3 * drew_blind + missing, 1)
    for position in range(game.seed_row[-1]):
        _add(inputs, TABLE, _SEED_AT + _PRIZES * position + _prize(game, position), 1)
    _collections(game, seat, inputs)
    inputs.at_stake[1] = _final_choice(game, seat) if inputs.clock < _FINAL_CHOICE_CLOCK else 0
    for index in range(2):
        _add(inputs, TABLE, _AT_STAKE + index, inputs.at_stake[index] / 20)
    _hands_and_row(game, seat, missing - drew_blind, inputs)
    for perch in range(game.perch_count):
        _perch(game, seat, perch, inputs)


@compiled
def spell_out(inputs: Record, species: int, rules: int, players: int) -> None:
    """Lists a species' rows. They follow from its key alone, so equal keys have equal layers."""
    places, flocks, own, others = inputs.places[species], inputs.flocks[species], 0, 0
    inputs.counts[SPECIES] = 0
    _add(inputs, SPECIES, _SPECIES_CLOCK + (flocks >> 48), 1)
    _add(inputs, SPECIES, _SIZE + min(_SIZES - 1, COUNT[flocks & 0xFFF]), 1)
    for steps in range(players):
        flock, most = flocks >> 12 * steps & 0xFFF, 0
        for other in range(players):
            most = max(most, COUNT[flocks >> 12 * other & 0xFFF] * (other != steps))
        ahead = _LEADS * steps + 5 + min(5, max(-5, COUNT[flock] - most))
        _add(inputs, SPECIES, _LEAD + ahead, 1)
        _add(inputs, SPECIES, _LEAD_POINTS + ahead, POINTS[rules, flock] / 8)
        _add(inputs, SPECIES, _UNPAIRED + steps, (COUNT[flock] - 2 * PAIRS[rules, flock]) / 2)
        own |= PARTNERS[rules, flock] * (steps == 0)
        others |= PARTNERS[rules, flock] * (steps != 0)
    for bird in range(12):
        place = places >> 4 * bird & 0xF
        if place:
            _add(inputs, SPECIES, _BIRD + 6 * place + VALUE[bird] - 1, 1)
            _add(inputs, SPECIES, _PARTNER + 4 * place + (own >> bird & 1) + 2 * (others >> bird & 1), 1)
    unseen = places >> 48
    _add(inputs, SPECIES, _UNSEEN, COUNT[unseen] / 4)
    _add(inputs, SPECIES, _UNSEEN + 1, POINTS[rules, unseen] / 16)
    _add(inputs, SPECIES, _UNSEEN + 2, COUNT[unseen & own] / 2)
    _add(inputs, SPECIES, _UNSEEN + 3, COUNT[unseen & others] / 2)


@compiled
def _add(inputs: Record, group: int, row: int, factor: float) -> None:
    count = inputs.counts[group]
    inputs.rows[group, count], inputs.factors[group, count] = row, factor
    inputs.counts[group] = count + 1


@compiled
def _place(inputs: Record, bird: int, place: int) -> None:
    inputs.places[_SPECIES_OF[bird]] = inputs.places[_SPECIES_OF[bird]] & _SEEN[bird] | place << _SHIFT[bird]


@compiled
def _seat_after(game: Record, seat: int, steps: int) -> int:
    return int(seat + steps - game.players * (seat + steps >= game.players))


@compiled
def _countdown(game: Record, seat: int, inputs: Record) -> None:
    """How near the end is. The seat's place in the round says who will have the last turn."""
    place = seat - game.start_seat + game.players * (seat < game.start_seat)
    # One more than there are to spare, so that zero is the last round.
    seeds = max(0, game.seed_deck[-1] - game.pests) + game.seed_row[-1] - SEED_ROW_SIZE + 1
    birds = game.bird_deck[-1] + game.bird_row[-1] + game.hands[seat, -1] - HAND_SIZE + 1
    step = 0
    if game.last_round or min(seeds, birds) <= 0:
        seeds, birds = 0, 0
    else:
        step = 1 + _CLOCK_STEPS[min(15 * (seeds - 1), 7 * (birds - 1)) // 10]
    inputs.clock = 4 * step + place if step < _LATE_STEPS else 3 * _LATE_STEPS + step
    _add(inputs, TABLE, _SEEDS_LEFT + 4 * min(seeds, _FEW - 1) + place, 1)
    _add(inputs, TABLE, _BIRDS_LEFT + 4 * min(birds, _FEW - 1) + place, 1)
    _add(inputs, TABLE, _PESTS_LEFT, game.pests / 4)
    for perch in range(game.perch_count):
        _add(inputs, perch, _LAST_SEEDS + 4 * min(seeds, 3) + place, 1)


@compiled
def _prize(game: Record, position: int) -> int:
    if position >= game.seed_row[-1]:
        return _BLIND if position >= SEED_ROW_SIZE else _NOT_YET_LAID
    card = game.seed_row[position]
    return int((card & SEED) - 1 + 3 * (card & CROW > 0) + 6 * (card & SQUIRREL > 0))


@compiled
def _collections(game: Record, seat: int, inputs: Record) -> None:
    for species in range(game.species):
        inputs.places[species], inputs.flocks[species] = (
            np.int64(game.unseen[species]) << 48,
            inputs.clock << 48,
        )
    own_score, secured, at_stake = 0.0, 0.0, 0.0
    for steps in range(game.players):
        owner, pairs, majorities = _seat_after(game, seat, steps), 0, 0
        for species in range(game.species):
            flock, most = game.flocks[owner, species], 0
            for other in range(game.players):
                most = max(most, COUNT[game.flocks[other, species]])
            inputs.flocks[species] |= np.int64(flock) << 12 * steps
            pairs += PAIRS[game.rules, flock]
            majorities += POINTS[game.rules, flock] * (COUNT[flock] == most)
        certain, seeds = game.seed_points[owner] + PAIR_POINTS * pairs, game.seeds[owner]
        _add(inputs, TABLE, _SEED_COUNT + steps, min(3, seeds[1] + seeds[2] + seeds[3]) / 3)
        if steps:
            secured -= certain / (game.players - 1)
            at_stake -= majorities / (game.players - 1)
            _add(inputs, TABLE, _AHEAD + steps, (own_score - certain - majorities) / 30)
        else:
            secured, at_stake, own_score = certain, majorities, certain + majorities
    inputs.secured, inputs.at_stake[0] = secured, at_stake


@compiled
def _final_choice(game: Record, seat: int) -> float:
    """What the best two birds of the hand would add to the margin."""
    hand, best = game.hands[seat], 0.0
    for one in range(hand[-1]):
        species, bit = _SPECIES_OF[hand[one]], 1 << hand[one] % 12
        gain = _gain(game, seat, species, bit)
        best = max(best, gain)
        for other in range(one):
            if _SPECIES_OF[hand[other]] == species:
                best = max(best, _gain(game, seat, species, bit | 1 << hand[other] % 12))
            else:
                best = max(best, gain + _gain(game, seat, _SPECIES_OF[hand[other]], 1 << hand[other] % 12))
    return best


@compiled
def _gain(game: Record, seat: int, species: int, birds: int) -> float:
    before = game.flocks[seat, species]
    after, most, theirs = before | birds, 0, 0.0
    for steps in range(1, game.players):
        flock = game.flocks[_seat_after(game, seat, steps), species]
        if COUNT[flock] >= most:
            most, theirs = COUNT[flock], theirs * (COUNT[flock] == most) + POINTS[game.rules, flock]
    gain = PAIR_POINTS * (PAIRS[game.rules, after] - PAIRS[game.rules, before])
    gain += POINTS[game.rules, after] * (COUNT[after] >= most) - POINTS[game.rules, before] * (
        COUNT[before] >= most
    )
    return float(gain + theirs * (COUNT[before] <= most < COUNT[after]) / (game.players - 1))


@compiled
def _hands_and_row(game: Record, seat: int, draws: int, inputs: Record) -> None:
    for steps in range(game.players):
        hand, place = game.hands[_seat_after(game, seat, steps)], _IN_HAND + min(2, steps)
        for index in range(hand[-1]):
            if steps == 0 or not is_unseen(game, hand[index]):
                _place(inputs, hand[index], place)
                _add(inputs, TABLE, _VALUE_AT + 6 * place + VALUE[hand[index]] - 1, 1)
    for index in range(game.bird_row[-1]):
        _place(inputs, game.bird_row[index], _IN_ROW + draws)
        _add(inputs, TABLE, _VALUE_AT + 6 * (_IN_ROW + draws) + VALUE[game.bird_row[index]] - 1, 1)


@compiled
def _perch(game: Record, seat: int, perch: int, inputs: Record) -> None:
    queue = game.perches[perch]
    gap, highest = -lead(queue), 1
    _place(inputs, queue[0], _ON_PERCH + gap)
    _add(inputs, perch, _PERCH_CLOCK + inputs.clock, 1)
    _add(inputs, perch, _SITTING + 6 * gap + VALUE[queue[0]] - 1, 1)
    for index in range(2, queue[-1]):
        highest = index if VALUE[queue[index]] > VALUE[queue[highest]] else highest
    for index in range(1, queue[-1]):
        _place(inputs, queue[index], _ON_GROUND + (index == highest))
        _add(inputs, perch, _WAITING + 6 * gap + VALUE[queue[index]] - 1, 1)
    inputs.linked[perch, 0] = _SPECIES_OF[queue[0]]
    inputs.linked[perch, 1] = _SPECIES_OF[queue[highest]] if queue[-1] > 1 else NO_SPECIES
    for position in range(min(SEED_ROW_SIZE, 6 - gap)):
        _add(inputs, perch, _OFFER + _PRIZES * (gap + position) + _prize(game, position), 1)
    unknown = 0
    for steps in range(2):
        hand = game.hands[_seat_after(game, seat, steps)]
        for index in range(hand[-1]):
            value = VALUE[hand[index]] - 1
            if steps and is_unseen(game, hand[index]):
                unknown += 1
            elif value < gap:
                _add(inputs, perch, _SHORT + 6 * (_GAPS * steps + gap) + value, 1)
            else:
                _add(inputs, perch, _WINNING + _PRIZES * (6 * steps + value) + _prize(game, value - gap), 1)
    _add(inputs, perch, _UNKNOWN + gap, unknown / 2)
