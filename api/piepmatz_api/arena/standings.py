"""From games to win shares, and how far to trust them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, variance

from piepmatz_api.arena.games import DealOutcomes

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Standing:
    bot: str
    win_share: float
    #: The 95% interval of the win share.
    low: float
    high: float
    mean_points: float
    mean_seconds: float
    max_seconds: float


def standings(entrants: Sequence[str], deals: Sequence[DealOutcomes]) -> list[Standing]:
    table = []
    for number, name in enumerate(entrants):
        shares = [fmean(game[number].win for game in deal) for deal in deals]
        own = [game[number] for deal in deals for game in deal]
        thinking = [seconds for outcome in own for seconds in outcome.thinking]
        points = fmean(outcome.points for outcome in own)
        low, high = interval(shares, games=len(own))
        table.append(Standing(name, fmean(shares), low, high, points, fmean(thinking), max(thinking)))
    return table


def interval(shares: Sequence[float], games: int) -> tuple[float, float]:
    """Wilson's 95% interval, from each deal's win share.

    The games of one deal are not independent. They count as fewer if the shares vary more than independent
    games would, and never as more.
    """
    share = fmean(shares)
    spread = variance(shares) / len(shares) if len(shares) > 1 else 0
    count = min(games, share * (1 - share) / spread) if spread else games
    centre = share + _Z**2 / (2 * count)
    reach = _Z * sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
    scale = 1 + _Z**2 / count
    return max(0, (centre - reach) / scale), min(1, (centre + reach) / scale)
