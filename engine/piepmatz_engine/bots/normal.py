"""A sound player who looks one move ahead, with no memory and no chance."""

import random
from collections.abc import Sequence

from piepmatz_engine.bots.judge import Judge
from piepmatz_engine.bots.knowledge import open_position
from piepmatz_engine.bots.options import as_move, ranked
from piepmatz_engine.moves import Move
from piepmatz_engine.views import View
from piepmatz_engine.visibility import SeenEvent


class Normal:
    def choose(self, view: View, events: Sequence[SeenEvent], rng: random.Random) -> Move:
        return best_move(view)


def best_move(view: View) -> Move:
    position = open_position(view)
    return as_move(view, ranked(view, Judge(position), position)[0])
