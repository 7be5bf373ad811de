"""When to send a request again, and how long to wait first."""

import random
import re
from dataclasses import dataclass

import httpx

from piepmatz_client.problems import ProblemError

# These POSTs take no idempotency key, so a second one would act again, or find its code used up.
# Signing up takes none either, but a player whom nobody knows of does no harm.
_UNREPEATABLE = re.compile(r"/v1/(players/recover|me/tokens|me/webhooks|email/[^/]+)$")

_PASSING_STATUSES = (429, 502, 503, 504)
_PASSING_ERRORS = (httpx.NetworkError, httpx.TimeoutException, httpx.RemoteProtocolError, httpx.ProxyError)
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)


def may_pass(error: Exception) -> bool:
    """Whether the same request could succeed later."""
    if isinstance(error, ProblemError):
        return error.status in _PASSING_STATUSES
    return isinstance(error, _PASSING_ERRORS)


@dataclass(frozen=True)
class Retries:
    """The pause doubles from `first_pause` to `longest_pause`, in seconds. One attempt means no retry."""

    attempts: int = 8
    first_pause: float = 0.25
    longest_pause: float = 60

    def pause(self, failures: int, error: Exception) -> float:
        """At least what `Retry-After` asks. Chance keeps clients that failed together from returning so."""
        step = min(self.longest_pause, self.first_pause * 2.0 ** min(failures - 1, 30))
        return _asked(error) + step * random.uniform(0.5, 1)

    def allow(self, request: httpx.Request, failures: int, error: Exception) -> bool:
        if failures >= self.attempts or not may_pass(error) or _asked(error) > self.longest_pause:
            return False
        if request.method == "POST" and _UNREPEATABLE.search(request.url.path):
            return error.status == 429 if isinstance(error, ProblemError) else isinstance(error, _NEVER_SENT)
        return True


def _asked(error: Exception) -> float:
    return (error.retry_after or 0) if isinstance(error, ProblemError) else 0
