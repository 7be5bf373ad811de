"""All that a worker does. Each task gets a thread, and runs until the context's wakeups are closed."""

from collections.abc import Callable
from functools import partial

from piepmatz_api.core.context import Context
from piepmatz_api.features.admin import administration
from piepmatz_api.features.alerts import raising
from piepmatz_api.features.games import account_changes, deadlines, packing
from piepmatz_api.features.matchmaking import matching
from piepmatz_api.features.ratings import recording
from piepmatz_api.features.tournaments import rounds
from piepmatz_api.worker.bots import run_quick_bots, run_searching_bots
from piepmatz_api.worker.loops import every, work_lane
from piepmatz_api.worker.par import work_out_par
from piepmatz_api.worker.queues import run_queues
from piepmatz_api.worker.reviews import run_reviews


def tasks(ctx: Context) -> list[Callable[[Context], None]]:
    return [
        partial(every, seconds=1, task=deadlines.beat),
        *(partial(every, seconds=60, task=sweep) for sweep in ctx.hooks.sweep),
        partial(every, seconds=1, task=account_changes.finish_renames),
        partial(every, seconds=1, task=packing.pack_due),
        partial(every, seconds=1, task=raising.remind),
        partial(every, seconds=0.5, task=matching.match_due),
        partial(every, seconds=2, task=recording.count_older_games),
        partial(every, seconds=1, task=administration.lift_ended_suspensions),
        partial(every, seconds=5, task=work_out_par),
        partial(every, seconds=0.5, task=rounds.advance_due_tournaments),
        run_queues,
        run_reviews,
        partial(work_lane, lane="clock", handle=deadlines.enforce_deadlines),
        run_quick_bots,
        *[run_searching_bots] * ctx.settings.bot_processes,
    ]
