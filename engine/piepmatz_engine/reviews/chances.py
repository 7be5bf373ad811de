"""Each seat's chance of winning at the start of a turn."""

import math
import statistics
from collections.abc import Collection, Sequence

from piepmatz_engine.game import Game
from piepmatz_engine.reviews.asking import Sight, at_rest, sight_of
from piepmatz_engine.reviews.steps import Step, contenders
from piepmatz_engine.rulesets import RULESETS, SEED_ROW_SIZE

#: The deals on which a seat's chance is played out.
DEALS = 8
#: Players err more than the network expects, so log odds are cut by this share at the start of a game, and
#: by less as its end nears. `benchmarks/reviews.py` says what fits best.
DOUBT = 0.15
#: No estimate is taken to be surer than this.
_SUREST = 0.999


def chances_at(plays: Sequence[Step]) -> tuple[float, ...]:
    """Before the last of these plays, which are one turn apart. It needs one play fewer than there are seats.

    `master` can judge a seat only in its own turn. So the seat that is to play is asked now, and each of
    the others as its latest turn ended.
    """
    now = plays[-1]
    players = len(now.game.seats)
    estimates = [1 / players] * players
    if len(seats := contenders(now.game)) == 1:
        return tuple(float(seat in seats) for seat in range(players))
    for play in plays[1 - players :]:
        before = (play.seat - 1) % players
        estimates[before] = _played_out(at_rest(sight_of(play.game, play.events, before)))
    estimates[now.seat] = _played_out(sight_of(now.game, now.events, now.seat))
    return reconciled(estimates, seats, 1 - DOUBT * share_left(now.game))


def share_left(game: Game) -> float:
    """Of the game, going by the seed deck."""
    box = RULESETS[game.rules].box(len(game.seats))
    return len(game.seed_deck) / (len(box.seeds) + len(box.pests) - SEED_ROW_SIZE)


def reconciled(
    estimates: Sequence[float], seats: Collection[int], confidence: float = 1
) -> tuple[float, ...]:
    """Multiplies the odds of these seats by the one factor that makes their chances sum to 1. Others get 0.

    Plain scaling would turn a seat that is sure of its win, and one that still hopes, into an open game.
    """
    bounded = [min(max(each, 1 - _SUREST), _SUREST) for each in estimates]
    odds = [(each / (1 - each)) ** confidence * (seat in seats) for seat, each in enumerate(bounded)]
    low, high = 1e-4, 1e4
    for _ in range(24):
        factor = math.sqrt(low * high)
        chances = [factor * each / (1 + factor * each) for each in odds]
        low, high = (factor, high) if sum(chances) < 1 else (low, factor)
    return tuple(each / sum(chances) for each in chances)


def _played_out(sight: Sight) -> float:
    decision, rng = sight.ask()
    favourite = decision.options[0]
    return statistics.fmean(decision.play_out(decision.deal(rng), favourite).chance for _ in range(DEALS))
