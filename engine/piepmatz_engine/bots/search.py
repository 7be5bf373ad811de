"""Choosing among options by trying each on the same sampled deals."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
Deal = TypeVar("Deal")

#: What a budget without any limit allows.
DEFAULT_PLAYOUTS = 500
#: An option is dropped once it trails the leader by so many standard errors, but not on the first few deals.
DROP_AT = 2.0
FIRST_DROP = 8


@dataclass(frozen=True, slots=True)
class Budget:
    """For one move. Whichever limit comes first ends it."""

    seconds: float | None = None
    clock: Callable[[], float] | None = None
    playouts: int | None = None

    def __post_init__(self) -> None:
        if self.seconds is not None and self.clock is None:
            raise ValueError("a limit in seconds needs a clock, such as time.monotonic")

    def start(self, share: float = 1) -> Callable[[], bool]:
        """Starts the clock on a share of the budget. Ask the result before each playout."""
        clock, seconds, left = self.clock, self.seconds, self.playouts
        deadline = clock() + share * seconds if clock and seconds is not None else None
        if left is None and deadline is None:
            left = DEFAULT_PLAYOUTS
        if left is not None:
            left = round(share * left)

        def allows() -> bool:
            nonlocal left
            if left is not None and (left := left - 1) < 0:
                return False
            return clock is None or deadline is None or clock() < deadline

        return allows


def race(
    options: Sequence[T],
    deal: Callable[[random.Random], Deal],
    playout: Callable[[Deal, T], float],
    allows: Callable[[], bool],
    rng: random.Random,
) -> dict[T, list[float]]:
    """The results, deal by deal, of the options that were never clearly behind.

    All meet the same deals, so that the luck of a deal cancels out of their differences.
    """
    results: dict[T, list[float]] = {option: [] for option in options}
    deals = 0
    while len(results) > 1:
        sample = deal(rng)
        scores = [playout(sample, option) for option in results if allows()]
        if len(scores) < len(results):
            break
        for own, score in zip(results.values(), scores, strict=True):
            own.append(score)
        deals += 1
        # Checking ever more rarely keeps both its cost and its false alarms down.
        if deals >= FIRST_DROP and deals % (4 * (1 + deals // 40)) == 0:
            leader = max(results.values(), key=sum)
            results = {option: own for option, own in results.items() if not _trails(own, leader)}
    return results


def _trails(own: list[float], leader: list[float]) -> bool:
    gaps = [best - score for best, score in zip(leader, own, strict=True)]
    total = sum(gaps)
    spread = sum([gap * gap for gap in gaps]) - total * total / len(gaps)
    return total * total > DROP_AT * DROP_AT * spread and total > 0
