"""A beginner: it has the right idea, but misjudges close calls, and at times grabs what pays at once."""

import random
from collections.abc import Sequence

from piepmatz_engine.bots.greedy import Greedy
from piepmatz_engine.bots.judge import Judge
from piepmatz_engine.bots.knowledge import open_position
from piepmatz_engine.bots.options import as_move, ranked
from piepmatz_engine.moves import Move
from piepmatz_engine.views import View
from piepmatz_engine.visibility import SeenEvent

#: The share of moves made on impulse.
IMPULSE = 0.2
#: By how many points it misjudges an option otherwise, as a standard deviation.
DOUBT = 0.7


class Easy:
    def choose(self, view: View, events: Sequence[SeenEvent], rng: random.Random) -> Move:
        if rng.random() < IMPULSE:
            return Greedy().choose(view, events, rng)
        position = open_position(view)
        options = ranked(view, Judge(position), position)
        return as_move(view, max(options, key=lambda option: rng.gauss(option[0], DOUBT)))
