"""Par: the margin that the strongest bot reaches in the players' seat."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import TypeAlias

from piepmatz_api.core.context import Context
from piepmatz_api.features.daily import store
from piepmatz_api.features.daily.terms import OPPONENT, OWN_SEAT, RULES, margin_of
from piepmatz_engine import Move, SeenEvent, View, make_move, new_game, view, visible
from piepmatz_engine.bots import LEVELS
from piepmatz_engine.events import GameEvent

LEASE = timedelta(minutes=5)

#: Gets a level, and what its seat sees and has seen. None gives the job up until its lease has run out.
Choose: TypeAlias = Callable[[str, View, tuple[SeenEvent, ...]], Move | None]


def work_out_next(ctx: Context, choose: Choose) -> None:
    """Sets the par of one deal that lacks it, if there is one. No connection is held meanwhile."""
    with ctx.database.connection() as connection:
        deal = store.claim_par(connection, now := ctx.now(), now + LEASE)
    level = LEVELS[-1]
    if deal and (par := _play(deal.secret, level, choose)) is not None:
        with ctx.database.connection() as connection:
            store.set_par(connection, deal.day, par, level)


def _play(secret: str, level: str, choose: Choose) -> int | None:
    log: Sequence[GameEvent]
    game, log = new_game(bytes.fromhex(secret), 2, RULES)
    while game.result is None:
        seat = game.waiting_for[0]
        seen = tuple(visible(event, seat) for event in log)
        if (move := choose(level if seat == OWN_SEAT else OPPONENT, view(game, seat), seen)) is None:
            return None
        game, events = make_move(game, seat, move)
        log = (*log, *events)
    return margin_of(game.result)
