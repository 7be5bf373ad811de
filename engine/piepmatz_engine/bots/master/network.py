"""The network. It gives a seat's expected margin at the end, and its chance of winning.

Each species has a layer of its own, all with the same weights. So has each perch, which also reads the layers
of the species that sit there. The sum of all these, and the table, feed the last layer.
"""

import math
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from piepmatz_engine.bots.master import features as f
from piepmatz_engine.bots.master.compiling import (
    WIDTH,
    Record,
    Vector,
    compiled,
    filled,
    load,
    store,
    total,
    where_positive,
)
from piepmatz_engine.bots.master.rules import GAME

WEIGHTS = Path(__file__).with_name("weights")

#: Rows of `layers`, after the six species' and one of zeros for `NO_SPECIES`.
PERCHES, ALL_SPECIES, ALL_PERCHES, POOLED, HIDDEN = 7, 10, 11, 12, 13
#: An option changes few species, so their layers are cached by key, in 2 to the power of this many slots.
_CACHE_BITS = 7
#: Keeps the sum of so many layers about as large as one.
POOLING = 0.25
#: The most options that a decision has: each of four birds, at three perches, keeping one of three.
MOST_OPTIONS = 36

# numba's cache notices a change to an entry point's own file and to its arguments' types, but not to the
# functions that it calls. So every entry point takes this record, and one field is named for all the source.
_SOURCE = zlib.crc32(b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py"))))

#: A network's weights, with room for all that is worked out with them.
JUDGE = np.dtype(
    [
        ("weights", np.float32, (f.ROWS, WIDTH)),
        ("layers", np.float32, (HIDDEN + 1, WIDTH)),
        ("cached", np.float32, (1 << _CACHE_BITS, WIDTH)),
        ("keys", np.int64, (1 << _CACHE_BITS, 2)),
        ("options", np.int8, (MOST_OPTIONS, 3)),
        ("margins", np.float32, MOST_OPTIONS),
        ("chances", np.float32, MOST_OPTIONS),
        (f"source_{_SOURCE}", np.int8),
    ],
    align=True,
)


class Workspace:
    """The arrays that an entry point takes. They are one thread's at a time."""

    def __init__(self, weights: np.ndarray) -> None:
        self.judge, self.inputs, self.games = aligned(JUDGE), np.zeros(1, f.INPUTS), np.zeros(4, GAME)
        self.judge["weights"][0] = weights
        self.clear_cache()

    def clear_cache(self) -> None:
        """For when the weights have changed."""
        self.judge["keys"] = -1


def aligned(kind: np.dtype) -> np.ndarray:
    """One record of zeros that starts on a line of the processor's cache, where vectors load fastest."""
    room = np.zeros(kind.itemsize + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][: kind.itemsize].view(kind)


@cache
def trained_weights(rules: str, players: int) -> np.ndarray:
    """The files hold them at half the precision."""
    weights: np.ndarray = np.load(WEIGHTS / f"{rules}{players}.npy").astype(np.float32)
    return weights


@compiled
def evaluate(judge: Record, inputs: Record, game: Record) -> tuple[float, float]:
    """The margin, and the chance of winning as log odds. The layers stay in the judge, for training.

    Of the game it reads only the ruleset and the table's size.
    """
    weights, layers = judge.weights, judge.layers
    species, perches = filled(0), filled(0)
    for each in range(game.species):
        units = _species_layer(judge, inputs, each, game)
        store(layers, each, units)
        species += units
    store(layers, ALL_SPECIES, species)
    for each in range(game.perch_count):
        units = _sum(weights, inputs, each)
        for link in range(2):
            units += load(weights, f.LINKS + link) * load(layers, inputs.linked[each, link])
        units = where_positive(units, units)
        store(layers, PERCHES + each, units)
        perches += units
    store(layers, ALL_PERCHES, perches)
    store(layers, POOLED, (species + perches) * filled(POOLING))
    hidden = _sum(weights, inputs, f.TABLE)
    for unit in range(WIDTH):
        hidden += filled(layers[POOLED, unit]) * load(weights, f.DENSE + unit)
    hidden = where_positive(hidden, hidden)
    store(layers, HIDDEN, hidden)
    learnt = hidden * margin_weights(weights, inputs, f.MARGIN_OF_TABLE)
    learnt += load(layers, ALL_SPECIES) * margin_weights(weights, inputs, f.MARGIN_OF_SPECIES)
    learnt += load(layers, ALL_PERCHES) * margin_weights(weights, inputs, f.MARGIN_OF_PERCHES)
    margin = inputs.secured + total(learnt)
    for index in range(2):
        margin += inputs.at_stake[index] * weights[f.MARGIN_OF_STAKE + index, inputs.clock]
    odds = total(hidden * load(weights, f.WIN_OF_TABLE))
    return margin, odds + margin * weights[f.WIN_OF_MARGIN, inputs.clock] / 4


@compiled
def margin_weights(weights: Record, inputs: Record, row: int) -> Vector:
    return load(weights, row) + load(weights, by_clock(inputs, row))


@compiled
def by_clock(inputs: Record, row: int) -> int:
    """The row that adjusts one of the margin's rows for how near the end is."""
    return int(f.MARGINS_BY_CLOCK + 3 * inputs.clock + row - f.MARGIN_OF_SPECIES)


@compiled
def _species_layer(judge: Record, inputs: Record, species: int, game: Record) -> Vector:
    places, flocks = inputs.places[species], inputs.flocks[species]
    hashed = (places * 0x1E3779B97F4A7C15 ^ flocks) * 0x2545F4914F6CDD1D
    slot = (hashed >> (64 - _CACHE_BITS)) % (1 << _CACHE_BITS)
    if judge.keys[slot, 0] != places or judge.keys[slot, 1] != flocks:
        judge.keys[slot, 0], judge.keys[slot, 1] = places, flocks
        f.spell_out(inputs, species, game.rules, game.players)
        units = _sum(judge.weights, inputs, f.SPECIES)
        store(judge.cached, slot, where_positive(units, units))
    return load(judge.cached, slot)


@compiled
def chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-min(30, max(-30, log_odds))))


@compiled
def _sum(weights: Record, inputs: Record, group: int) -> Vector:
    units = filled(0)
    for index in range(inputs.counts[group]):
        units += filled(inputs.factors[group, index]) * load(weights, inputs.rows[group, index])
    return units
