"""A review's one way to `master`, which is told only what one seat could see."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from piepmatz_engine.events import GameEvent
from piepmatz_engine.game import Game
from piepmatz_engine.moves import Pass
from piepmatz_engine.views import View, view
from piepmatz_engine.visibility import SeenEvent, visible

if TYPE_CHECKING:
    from piepmatz_engine.bots.master.decisions import Decision


@dataclass(frozen=True, slots=True)
class Sight:
    """What one seat sees, and has seen."""

    view: View
    events: tuple[SeenEvent, ...]

    def ask(self) -> tuple["Decision", random.Random]:
        """The generator's seed owes nothing to hidden cards either, so equal sights get equal answers."""
        from piepmatz_engine.bots.master.decisions import Decision  # not at the top: it loads NumPy and numba

        rng = random.Random(len(self.events))
        return Decision(self.view, self.events, rng), rng


def sight_of(game: Game, events: Sequence[GameEvent], seat: int) -> Sight:
    return Sight(view(game, seat), tuple(visible(event, seat) for event in events))


def at_rest(sight: Sight) -> Sight:
    """For a seat whose turn is just over. `master` judges only options, so it gets one that does nothing."""
    return Sight(replace(sight.view, phase="keep", legal_moves=(Pass(),)), sight.events)
