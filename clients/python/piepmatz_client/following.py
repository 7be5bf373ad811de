"""A game's events as they happen: each once and in order, whatever becomes of the connection."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from uuid import UUID

import httpx

from piepmatz_client.client import Client
from piepmatz_client.generated.api.events import list_events
from piepmatz_client.generated.models import GameEvent
from piepmatz_client.problems import ProblemError, ok
from piepmatz_client.retrying import may_pass

# Less than the half minute after which many proxies and mobile networks drop a silent connection.
_WAIT_SECONDS = 25


def follow(client: Client, game_id: UUID, after: int = 0) -> Iterator[GameEvent]:
    """Those after the version `after`, until the game is over. It outlasts any outage, but not a refusal."""
    while True:
        try:
            page = ok(list_events.sync(game_id, client=client, after=after, wait=_WAIT_SECONDS))
        except (ProblemError, httpx.TransportError) as error:
            time.sleep(_pause(client, error))
            continue
        for event in page.items:
            after = event.version
            yield event
        if page.is_over and after >= page.version:
            return


async def afollow(client: Client, game_id: UUID, after: int = 0) -> AsyncIterator[GameEvent]:
    """`follow`, for `async for`."""
    while True:
        try:
            page = ok(await list_events.asyncio(game_id, client=client, after=after, wait=_WAIT_SECONDS))
        except (ProblemError, httpx.TransportError) as error:
            await asyncio.sleep(_pause(client, error))
            continue
        for event in page.items:
            after = event.version
            yield event
        if page.is_over and after >= page.version:
            return


def _pause(client: Client, error: Exception) -> float:
    """How long to wait after the client has given up. Raises an error that waiting will not mend."""
    if not may_pass(error):
        raise error
    return client.retries.pause(client.retries.attempts, error)
