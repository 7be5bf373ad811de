"""What a move cost, judged from the deciding seat's view alone."""

import math
import random
import statistics
from collections.abc import Iterator
from typing import TYPE_CHECKING

from piepmatz_engine.bots.search import Budget, race
from piepmatz_engine.moves import Move
from piepmatz_engine.reviews.asking import Sight
from piepmatz_engine.reviews.results import Tried

if TYPE_CHECKING:
    from piepmatz_engine.bots.master.decisions import Decision, Estimate, Option

#: So many of the network's favourites compete with the move that was made, on a budget of playouts.
CANDIDATES = 6
PLAYOUTS_FOR_A_PLAY, PLAYOUTS_OTHERWISE = 36, 18
#: In the race, the network's own estimate counts like so many deals, and a point like so much chance.
TRUST, POINT = 2, 0.005
#: The deals on which a loss is measured.
DEALS = 24
#: A loss counts if it is so many standard errors, and at least so large.
STANDARD_ERRORS, SMALLEST_LOSS = 2.5, 0.01


def judge(sight: Sight, move: Move) -> tuple[Move, float]:
    """The best move, and what `move` loses against it. With no clear loss, `move` is the best.

    The winner of a race among noisy estimates has probably been lucky in it, so its lead there would make
    mistakes of good moves. The race only names the rival, and the loss is measured on new deals.
    """
    decision, rng = sight.ask()
    own = [option for option in decision.options if option.move == move]
    candidates = list(dict.fromkeys([*decision.options[:CANDIDATES], *own]))
    budget = Budget(playouts=PLAYOUTS_FOR_A_PLAY if sight.view.phase == "play" else PLAYOUTS_OTHERWISE)
    results = race(
        candidates,
        decision.deal,
        lambda deal, option: _worth(decision.play_out(deal, option)),
        budget.start(),
        rng,
    )
    ranked = sorted(results, key=lambda option: -sum(results[option]) - TRUST * _worth(option.estimate))
    if ranked[0].move == move:
        return move, 0.0
    # A play has an option for each bird that it lets the seat keep. The keeping is judged by itself.
    made = next((option for option in ranked if option.move == move), own[0])
    [loss] = _losses(decision, ranked[0], [made], rng)
    return (ranked[0].move if loss else move), loss


def try_every_move(sight: Sight, best: Move, made: Tried) -> tuple[Tried, ...]:
    """What each legal move loses against the best, the least first. The one that was made keeps its loss."""
    decision, rng = sight.ask()
    favourites = {option.move: option for option in reversed(decision.options)}
    others = [move for move in sight.view.legal_moves if move not in (best, made.move)]
    losses = _losses(decision, favourites[best], [favourites[move] for move in others], rng)
    tried = (Tried(best, 0.0), made, *map(Tried, others, losses))
    return tuple(sorted(tried, key=lambda each: each.loss))


def _losses(
    decision: "Decision", best: "Option", others: list["Option"], rng: random.Random
) -> Iterator[float]:
    """All options meet the same deals, so that the luck of a deal cancels out of their differences."""
    deals = [decision.deal(rng) for _ in range(DEALS)]
    marks = [decision.play_out(deal, best).chance for deal in deals]
    for option in others:
        gaps = [
            mark - decision.play_out(deal, option).chance for mark, deal in zip(marks, deals, strict=True)
        ]
        loss, error = statistics.fmean(gaps), statistics.stdev(gaps) / math.sqrt(DEALS)
        yield round(loss, 4) if loss >= max(SMALLEST_LOSS, STANDARD_ERRORS * error) else 0.0


def _worth(estimate: "Estimate") -> float:
    return estimate.chance + POINT * estimate.margin
