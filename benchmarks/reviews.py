"""Whether reviews are sound: chances against outcomes, the mean of luck, and the bots' order by loss.

    python -m benchmarks.reviews [--games 3000] [--reviews 10] [--players 2] [--level normal] [--seed 0]

Everything but the seconds is seeded. The default size takes about ten minutes of one core.
After changing `DOUBT` to what one seed suggests, measure with another.
"""

import argparse
import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence

from piepmatz_api.arena.entrants import enter
from piepmatz_engine import RULESETS, Result, SeenEvent, make_move, new_game, view, visible
from piepmatz_engine.events import GameEvent
from piepmatz_engine.reviews import review_log
from piepmatz_engine.reviews.chances import DOUBT, chances_at, reconciled, share_left
from piepmatz_engine.reviews.steps import turns_of

LEVELS = ("random", "easy", "normal", "hard")
#: A game's turns share one outcome, so a few turns of many games say more than all turns of a few.
TURNS_A_GAME = 5


def play(level: str, players: int, seed: int, number: int) -> tuple[list[GameEvent], Result]:
    """The level plays all seats. The rulesets take turns."""
    rng = random.Random(f"reviews {level} {players} {seed} {number}")
    bot = enter(level, None, 500)
    game, log = new_game(rng.randbytes(32), players, list(RULESETS)[number % len(RULESETS)])
    seen: list[list[SeenEvent]] = [[] for _ in range(players)]
    while game.result is None:
        seat = game.waiting_for[0]
        seen[seat] += [visible(event, seat) for event in log[len(seen[seat]) :]]
        game, events = make_move(game, seat, bot.choose(view(game, seat), seen[seat], rng))
        log += events
    return log, game.result


def share_of_win(result: Result, seat: int) -> float:
    return (seat in result.winners) / len(result.winners)


def with_error(values: Sequence[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{100 * statistics.fmean(values):+.1f} ± {100 * error:.1f}"


def best_doubt(forecasts: Sequence[tuple[Sequence[float], float, Result]]) -> float:
    """The `DOUBT` under which the real winners were likeliest. Each forecast has its `share_left`."""

    def likelihood(doubt: float) -> float:
        total = 0.0
        for chances, left, result in forecasts:
            changed = reconciled(chances, range(len(chances)), (1 - doubt * left) / (1 - DOUBT * left))
            total += statistics.fmean(math.log(changed[seat]) for seat in result.winners)
        return total

    return max((percent / 100 for percent in range(0, 100, 5)), key=likelihood)


def calibration(level: str, players: int, seed: int, games: int) -> None:
    # By tenth and by game: each predicted chance, and what came of it.
    tenths: dict[int, dict[int, list[tuple[float, float]]]] = defaultdict(lambda: defaultdict(list))
    forecasts = []
    for number in range(games):
        log, result = play(level, players, seed, number)
        plays = [turn[0] for turn in turns_of(log)]
        for turn in random.Random(number).sample(range(len(plays)), TURNS_A_GAME):
            chances = chances_at(plays[: turn + 1])
            forecasts.append((chances, share_left(plays[turn].game), result))
            for seat, chance in enumerate(chances):
                tenths[min(int(10 * chance), 9)][number].append((chance, share_of_win(result, seat)))
    print(f"Chances in {games} games of {level}, in points, with standard errors that count a game once\n")
    print("| tenth | predictions | predicted | won | difference |\n| --- | --- | --- | --- | --- |")
    for tenth, by_game in sorted(tenths.items()):
        pairs = [pair for own in by_game.values() for pair in own]
        predicted, won = map(statistics.fmean, zip(*pairs, strict=True))
        residuals = [sum(real - chance - won + predicted for chance, real in own) for own in by_game.values()]
        error = math.hypot(*residuals) / len(pairs)
        print(
            f"| {10 * tenth} to {10 * tenth + 10} | {len(pairs)} | {100 * predicted:.1f} | {100 * won:.1f} "
            f"| {100 * (won - predicted):+.1f} ± {100 * error:.1f} |"
        )
    print(f"\n`DOUBT` is {DOUBT}, and {best_doubt(forecasts):.2f} fits these games best.")


def whole_reviews(players: int, seed: int, games: int) -> None:
    lucks, wins, seconds = [], [], []
    print(f"\n{games} reviews for each level, in points, with standard errors that count a game once\n")
    print("| level | loss of a seat | accuracy |\n| --- | --- | --- |")
    for level in LEVELS:
        losses, accuracies = [], []
        for number in range(games):
            log, result = play(level, players, seed, number)
            started = time.process_time()
            seats = review_log(log).seats
            seconds.append(time.process_time() - started)
            losses.append(statistics.fmean(each.loss for each in seats))
            accuracies.append(statistics.fmean(each.accuracy for each in seats))
            # The luck of all seats sums to zero, so only one of them can show a bias.
            lucks.append(seats[0].luck)
            wins.append(share_of_win(result, 0))
        print(f"| `{level}` | {with_error(losses)} | {statistics.fmean(accuracies):.0f}% |")
    print(f"\nLuck: {with_error(lucks)}, with a standard deviation of {100 * statistics.stdev(lucks):.0f}.")
    print(f"Its correlation with winning: {statistics.correlation(lucks, wins):.2f}")
    print(f"Seconds of one core: {statistics.median(seconds):.1f} at the median, at most {max(seconds):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="for calibration")
    parser.add_argument("--level", default="normal", help="who plays those")
    parser.add_argument(
        "--reviews", type=int, default=10, help="whole reviews for each level, 0 or at least 2"
    )
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    # This also compiles `master`, which the timed reviews must not pay for.
    calibration(options.level, options.players, options.seed, max(options.games, 1))
    if options.reviews:
        whole_reviews(options.players, options.seed, options.reviews)


if __name__ == "__main__":
    main()
