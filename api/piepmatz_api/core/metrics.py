"""What each process counts. Under `piepmatz serve` the values lie in shared files, and a scrape sums them."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

REGISTRY = CollectorRegistry()

_REQUESTS = Counter("piepmatz_requests", "Requests served.", ("method", "route", "status"), registry=REGISTRY)
_SECONDS = Histogram(
    "piepmatz_request_seconds",
    "The time to serve a request, long polls and streams left out.",
    ("method", "route"),
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
    registry=REGISTRY,
)
_MOVES = Counter("piepmatz_moves", "Moves stored.", ("by",), registry=REGISTRY)
PEOPLES_MOVES = _MOVES.labels("person")
BOTS_MOVES = _MOVES.labels("bot")
PACKINGS = Counter("piepmatz_packings", "Attempts to pack a log.", ("outcome",), registry=REGISTRY)
WAITERS = Gauge(
    "piepmatz_waiters", "Parked long polls and open streams.", multiprocess_mode="livesum", registry=REGISTRY
)


@cache
def of_requests(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    """Pass nothing that a client can choose freely: each new value adds a permanent time series."""
    return _REQUESTS.labels(method, route, status), _SECONDS.labels(method, route)


class Backlog(NamedTuple):
    """The jobs that are due and that no worker has taken."""

    jobs: int
    #: How long the oldest has been due.
    seconds: float


@dataclass(frozen=True)
class Lag:
    """How far the background workers are behind. It comes from the database, so all nodes say the same."""

    #: Empty while the database is away.
    lanes: Mapping[str, Backlog]
    heartbeat_seconds: float | None = None

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily("piepmatz_database_up", "Whether the database responds.", bool(self.lanes))
        waiting = GaugeMetricFamily("piepmatz_worker_backlog", "Jobs that are due.", labels=["lane"])
        seconds = GaugeMetricFamily("piepmatz_worker_lag_seconds", "The oldest one's wait.", labels=["lane"])
        for lane, backlog in self.lanes.items():
            waiting.add_metric([lane], backlog.jobs)
            seconds.add_metric([lane], backlog.seconds)
        yield from (waiting, seconds)
        if (age := self.heartbeat_seconds) is not None:
            yield GaugeMetricFamily("piepmatz_worker_heartbeat_seconds", "Since any worker was seen.", age)


@dataclass(frozen=True)
class Activity:
    """How much the server is used. It also comes from the database."""

    players: int
    active_players: int
    waiting_games: int
    playing_games: int
    active_games: int

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily("piepmatz_players", "Accounts.", self.players)
        yield GaugeMetricFamily("piepmatz_active_players", "People in an active game.", self.active_players)
        yield GaugeMetricFamily("piepmatz_active_games", "Open games with a recent event.", self.active_games)
        games = GaugeMetricFamily("piepmatz_open_games", "Games that have not ended.", labels=["status"])
        games.add_metric(["waiting"], self.waiting_games)
        games.add_metric(["playing"], self.playing_games)
        yield games


def scrape(*measured: Lag | Activity) -> bytes:
    counted = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # the library's own switch, which the supervisor sets
        MultiProcessCollector(counted := CollectorRegistry())  # type: ignore[no-untyped-call]
    return generate_latest(counted) + b"".join(map(generate_latest, measured))
