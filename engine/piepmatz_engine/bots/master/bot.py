"""The fourth level. It searches like `hard`, but with a deeper network, in compiled code, and to win."""

import random
from collections.abc import Sequence
from functools import cache

from piepmatz_engine.bots.master.decisions import Decision, Estimate
from piepmatz_engine.bots.search import Budget, race
from piepmatz_engine.deciding import new_game
from piepmatz_engine.moves import Move
from piepmatz_engine.views import View, view
from piepmatz_engine.visibility import SeenEvent, visible

#: Only so many options are tried, and only those within so many points of the network's favourite.
CANDIDATES = 7
WINDOW = 3.5
#: The network's own estimate counts like so many batches, so a search cut short falls back on it.
TRUST = 2
#: What a point is worth beside the chance of winning. It keeps the play sound in a game that is decided.
POINT = 0.005
#: Decisions other than a play get this share of the budget.
MINOR_SHARE = 0.4


class Master:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        _compile()

    def choose(self, view: View, events: Sequence[SeenEvent], rng: random.Random) -> Move:
        allows = self._budget.start(1 if view.phase == "play" else MINOR_SHARE)
        decision = Decision(view, events, rng)
        worst = decision.options[0].estimate.margin - WINDOW
        candidates = [option for option in decision.options[:CANDIDATES] if option.estimate.margin >= worst]
        results = race(
            candidates,
            decision.deal,
            lambda deal, option: _worth(decision.play_out(deal, option)),
            allows,
            rng,
        )
        return max(results, key=lambda option: sum(results[option]) + TRUST * _worth(option.estimate)).move


@cache
def _compile() -> None:
    """All at once. A move with only one candidate plays nothing out, and would leave that to a later move."""
    game, events = new_game(bytes(32), 2)
    seat, rng = game.waiting_for[0], random.Random(0)
    decision = Decision(view(game, seat), [visible(event, seat) for event in events], rng)
    decision.play_out(decision.deal(rng), decision.options[0])


def _worth(estimate: Estimate) -> float:
    return estimate.chance + POINT * estimate.margin
