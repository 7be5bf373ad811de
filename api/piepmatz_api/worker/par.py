"""Working out the daily deal's par, in a searching process of its own that lasts as long as the job."""

from contextlib import closing
from functools import partial

from piepmatz_api.core.context import Context
from piepmatz_api.features.daily import par
from piepmatz_api.worker.bots import give_way
from piepmatz_api.worker.thinking import Searcher
from piepmatz_engine import Move, SeenEvent, View


def work_out_par(ctx: Context) -> None:
    with closing(Searcher()) as searcher:
        par.work_out_next(ctx, partial(_choose, ctx, searcher))


def _choose(
    ctx: Context, searcher: Searcher, level: str, view: View, events: tuple[SeenEvent, ...]
) -> Move | None:
    give_way(ctx)
    return searcher.think_in_full(level, view, events, ctx.wakeups.closed)
