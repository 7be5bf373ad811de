"""The bots by the names that players know."""

from collections.abc import Callable

from piepmatz_engine.bots.easy import Easy
from piepmatz_engine.bots.hard import Hard
from piepmatz_engine.bots.interface import Bot
from piepmatz_engine.bots.normal import Normal
from piepmatz_engine.bots.search import Budget

LEVELS = ("easy", "normal", "hard")

#: How long `hard` may think about a move when nobody else is waiting.
HARD_SECONDS = 0.1


def make_bot(
    level: str,
    *,
    seconds: float | None = None,
    clock: Callable[[], float] | None = None,
    playouts: int | None = None,
) -> Bot:
    """Only `hard` uses the limits: it stops after `seconds` on `clock` or after `playouts`, if sooner.

    Given a clock alone it takes `HARD_SECONDS`; given nothing, about as long a number of playouts.
    """
    match level:
        case "easy":
            return Easy()
        case "normal":
            return Normal()
        case "hard":
            if clock is not None and seconds is None and playouts is None:
                seconds = HARD_SECONDS
            return Hard(Budget(seconds, clock, playouts))
    raise ValueError(f"there is no bot called {level!r}; the levels are {', '.join(LEVELS)}")
