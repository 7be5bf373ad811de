"""Quotas: how often something may happen to one subject, such as a player or a mailbox, from any address."""

import math
from datetime import timedelta
from typing import NamedTuple

from piepmatz_api.core.context import Context
from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.errors import RateLimited
from piepmatz_api.features.limits import store


class Quota(NamedTuple):
    kind: str
    most: int
    period: timedelta
    #: Completes "too many …".
    what: str


def spend(ctx: Context, connection: Connection, quota: Quota, subject: str) -> None:
    """Counts one, or raises `RateLimited`. A rollback takes the count back."""
    now = ctx.now()
    if full_until := store.take(connection, quota.kind, subject, quota.most, now, quota.period):
        seconds = max(1, math.ceil((full_until - now).total_seconds()))
        raise RateLimited(f"too many {quota.what}; wait {seconds} seconds", seconds).because(
            "quota_used_up", limit=quota.most, until=full_until
        )


def used(ctx: Context, connection: Connection, quota: Quota, subject: str) -> int:
    """How many have been counted in the current period."""
    return store.used(connection, quota.kind, subject, ctx.now())


def refund(connection: Connection, quota: Quota, subject: str) -> None:
    """Takes one back, for something that was counted and then did not happen."""
    store.give_back(connection, quota.kind, subject)


def spend_if_limited(ctx: Context, connection: Connection, quota: Quota, subject: str) -> None:
    """For a quota that protects only the server, and that `PIEPMATZ_RATE_LIMITS=off` therefore lifts."""
    if ctx.settings.rate_limits:
        spend(ctx, connection, quota, subject)
