"""A layer of a neural network in one Python integer.

Each unit has a lane of 16 bits, so adding two integers adds two vectors of some 200 units at the speed of C.
That makes a whole evaluation about as dear as ten lines of plain Python, with no library at all.
"""

from collections.abc import Callable, Iterable

LANE_BITS = 16
#: A weight of 128 is one point, which leaves a lane room for 256 points either way.
POINT = 128

_HALF = 1 << LANE_BITS - 1
_MODULUS = (1 << LANE_BITS) + 1


def pack(weights: Iterable[int]) -> int:
    """Negative weights borrow from the next lane, and adding `zero` pays that back."""
    return sum(weight << LANE_BITS * lane for lane, weight in enumerate(weights))


def zero(units: int) -> int:
    """What every sum starts from: each lane at half its range, so that its top bit says "not negative"."""
    return pack([_HALF] * units)


def reader(units: int) -> Callable[[int], float]:
    """Makes the network's output: positive even units count for the seat, positive odd ones against it."""
    top_bits = zero(units)

    def read(vector: int) -> float:
        on = vector & top_bits
        positive = vector & (on - (on >> 15))
        # 65536 is -1 modulo 65537, so the remainder is the lanes' sum with alternating signs.
        total = positive % _MODULUS
        return (total - _MODULUS if total > _HALF else total) / POINT

    return read
