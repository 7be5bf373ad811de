"""What the crowd notices while it is measured."""

import time
from collections import defaultdict
from contextlib import contextmanager


class Tally:
    def __init__(self):
        #: By game: who sent its latest move, and when.
        self.last_moves = {}
        self.reset()

    def reset(self):
        #: Seconds, by what was waited for.
        self.waits = defaultdict(list)
        self.requests, self.failures = 0, []

    @contextmanager
    def timing_move(self, device):
        """A move that fails counts as never answered."""
        sent, seconds = time.perf_counter(), float("inf")
        self.last_moves[device.game_id] = device, sent
        try:
            yield
            seconds = time.perf_counter() - sent
        finally:
            self.waits[device.kind].append(seconds)

    def note_arrival(self, what, device):
        """News or a push has reached the device. It is timed if somebody else's move has caused it."""
        mover, sent = self.last_moves.get(device.game_id, (device, 0))
        if mover is not device:
            self.waits[what].append(time.perf_counter() - sent)
