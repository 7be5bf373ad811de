"""What the passing of time does to games, and to the tables around them."""

from collections.abc import Iterable
from datetime import timedelta

import structlog

from piepmatz_api.services.changing import Change, change_as_server
from piepmatz_api.services.context import Context
from piepmatz_api.services.idempotency import KEY_LIFETIME
from piepmatz_api.store import due, outages, receipts
from piepmatz_api.store.log import UnreadableGame
from piepmatz_api.store.projections import Lane as Lane
from piepmatz_engine.match import control
from piepmatz_engine.match.draft import Draft

log = structlog.get_logger()

#: How long a claimed game is left to its worker.
LEASE = timedelta(seconds=5)
#: How long a game that cannot be handled is left alone, so that it does not crowd out the others.
SET_ASIDE = timedelta(minutes=1)
_SWEEP_BATCH = 5000


def claim(ctx: Context, lane: Lane) -> str | None:
    now = ctx.now()
    with ctx.database.connection() as connection:
        return due.claim(connection, lane, now, now + LEASE)


def set_aside(ctx: Context, game_id: str) -> None:
    with ctx.database.connection() as connection:
        due.postpone(connection, game_id, ctx.now() + SET_ASIDE)


def tend_game(ctx: Context, game_id: str) -> None:
    """Enforces deadlines and expiries, and follows holidays and erased players."""

    def act(change: Change, draft: Draft) -> None:
        match = draft.match
        overdue = match.deadline if match.deadline and match.deadline <= change.now else None
        control.tend(
            draft,
            erased=[player_id for player_id in match.player_ids if player_id not in change.people],
            outages=outages.since(change.connection, overdue, change.now) if overdue else (),
        )
        if not draft.entries:
            due.release(change.connection, match)

    change_as_server(ctx, game_id, act)


def tend_games(ctx: Context, game_ids: Iterable[str]) -> None:
    for game_id in game_ids:
        try:
            tend_game(ctx, game_id)
        except UnreadableGame as error:
            log.error("unreadable_game", game_id=game_id, error=str(error))


def beat(ctx: Context) -> None:
    with ctx.database.connection() as connection:
        outages.beat(connection, ctx.now())


def sweep_receipts(ctx: Context) -> None:
    with ctx.database.connection() as connection:
        while receipts.sweep(connection, ctx.now() - KEY_LIFETIME, _SWEEP_BATCH) == _SWEEP_BATCH:
            pass
