"""A player who remembers, and tries its best options on deals that fit all that it has seen."""

import random
from collections.abc import Sequence

from piepmatz_engine.bots.judge import Judge
from piepmatz_engine.bots.knowledge import Knowledge
from piepmatz_engine.bots.options import as_move, ranked
from piepmatz_engine.bots.playout import playout
from piepmatz_engine.bots.search import Budget, race
from piepmatz_engine.moves import Move
from piepmatz_engine.views import View
from piepmatz_engine.visibility import SeenEvent

#: Only so many options are tried, and only those within so many points of the judge's favourite.
CANDIDATES = 6
WINDOW = 4.0
#: The judge's own value counts like so many deals, so a search cut short falls back on it.
TRUST = 6
#: Most of what the search gains, it gains on plays. Other decisions get this share of the budget.
MINOR_SHARE = 0.4


class Hard:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def choose(self, view: View, events: Sequence[SeenEvent], rng: random.Random) -> Move:
        allows = self._budget.start(1 if view.phase == "play" else MINOR_SHARE)
        knowledge = Knowledge(view, events)
        judge = Judge(knowledge.position)
        options = ranked(view, judge, knowledge.position)
        candidates = [option for option in options[:CANDIDATES] if option[0] >= options[0][0] - WINDOW]
        results = race(
            candidates,
            knowledge.deal,
            lambda deal, option: playout(judge, deal, view.phase, option, rng),
            allows,
            rng,
        )
        return as_move(view, max(results, key=lambda option: sum(results[option]) + TRUST * option[0]))
