"""Reviews with a scripted judge in `master`'s place, so that they are quick and depend on no weights."""

import random
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock

from piepmatz_api.features.reviews import working
from piepmatz_engine.reviews import luck, review_log
from piepmatz_engine.reviews.asking import Sight


class Estimate(NamedTuple):
    chance: float
    margin: float = 0


class Option(NamedTuple):
    move: object
    estimate: Estimate


class Scripted:
    """Values a hand by its cards, and each legal move `step` above the one before. Playouts add `noise`."""

    def __init__(self, view, step, noise):
        hand = sum(int(card[-1]) for card in view.seats[view.you].hand)
        moves = enumerate(view.legal_moves)
        self.options = [Option(move, Estimate(0.2 + hand / 100 + step * rank)) for rank, move in moves][::-1]
        self._noise = noise

    def deal(self, rng):
        return rng.random()

    def play_out(self, deal, option):
        noise = self._noise and random.Random(f"{deal} {option.move}").gauss(0, self._noise)
        return Estimate(option.estimate.chance + noise)


@contextmanager
def scripted(step=0.02, noise=0, outcomes=2):
    def ask(sight):
        return Scripted(sight.view, step, noise), random.Random(len(sight.events))

    with mock.patch.object(Sight, "ask", ask), mock.patch.object(luck, "OUTCOMES", outcomes):
        yield


def quick_review(log, _keep_lease=None):
    with scripted():
        return review_log(log)


def work_out_quickly(ctx):
    """Does the next review that is due, and returns whether there was one."""
    return working.work_out_next(ctx, quick_review)
