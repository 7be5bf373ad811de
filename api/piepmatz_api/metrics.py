"""What each process counts. Under `piepmatz serve` the values lie in shared files, and a scrape sums them."""

from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

REGISTRY = CollectorRegistry()

_REQUESTS = Counter(
    "piepmatz_requests", "Requests answered.", ("method", "route", "status"), registry=REGISTRY
)
_SECONDS = Histogram(
    "piepmatz_request_seconds",
    "The time to answer a request, long polls and streams left out.",
    ("method", "route"),
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
    registry=REGISTRY,
)
_MOVES = Counter("piepmatz_moves", "Moves stored.", ("by",), registry=REGISTRY)
PEOPLES_MOVES = _MOVES.labels("person")
BOTS_MOVES = _MOVES.labels("bot")
WAITERS = Gauge(
    "piepmatz_waiters", "Parked long polls and open streams.", multiprocess_mode="livesum", registry=REGISTRY
)


@cache
def of_requests(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    """Pass nothing that a client can choose freely: each new value is a series for good."""
    return _REQUESTS.labels(method, route, status), _SECONDS.labels(method, route)
