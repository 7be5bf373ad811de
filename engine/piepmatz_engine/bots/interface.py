"""What a bot is."""

import random
from collections.abc import Sequence
from typing import Protocol

from piepmatz_engine.moves import Move
from piepmatz_engine.views import View
from piepmatz_engine.visibility import SeenEvent


class Bot(Protocol):
    def choose(self, view: View, events: Sequence[SeenEvent], rng: random.Random) -> Move:
        """One of `view.legal_moves`.

        `events` is the game so far as this seat saw it, oldest first; skip the types that you do not know.
        Take all chance from `rng`, and a match can be played again.
        """
        ...


def own_seat(view: View) -> int:
    """The seat that is to move. Raises ValueError for a view with nothing to decide."""
    if view.you is None or not view.legal_moves:
        raise ValueError("this view has no legal move: ask only for a seat that the game is waiting for")
    return view.you
