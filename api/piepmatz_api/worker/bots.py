"""Bots' turns, a decision at a time."""

from contextlib import closing

import structlog

from piepmatz_api.core.context import Context
from piepmatz_api.features.games import bots
from piepmatz_api.features.games.playing import make_bots_move
from piepmatz_api.worker.loops import work_lane
from piepmatz_api.worker.thinking import Searcher, think
from piepmatz_engine import IllegalMove, Move, Refusal
from piepmatz_engine.bots import HARD_SECONDS

log = structlog.get_logger()

#: The search is cut short so that the whole queue is served in about this time.
QUEUE_SECONDS = 1.0
_PAUSES, _PAUSE_SECONDS = 4, 0.25


def run_quick_bots(ctx: Context) -> None:
    work_lane(ctx, "bot", move_quickly)


def run_searching_bots(ctx: Context) -> None:
    with closing(Searcher()) as searcher:
        work_lane(ctx, "search", lambda ctx, game_id: move_after_search(ctx, game_id, searcher))


def move_quickly(ctx: Context, game_id: str) -> None:
    if asked := bots.question(ctx, game_id, searching=False):
        _submit(ctx, game_id, asked, think(asked.level, asked.view, asked.events))


def move_after_search(ctx: Context, game_id: str, searcher: Searcher) -> None:
    if asked := bots.question(ctx, game_id, searching=True):
        seconds = min(
            HARD_SECONDS, QUEUE_SECONDS * ctx.settings.bot_processes * bots.share_of_search(ctx, asked)
        )
        move = searcher.think(asked.level, asked.view, asked.events, seconds)
        if move is None:
            log.warning("search_gave_no_move", game_id=game_id)
        _submit(ctx, game_id, asked, move or think("normal", asked.view, asked.events))


def give_way(ctx: Context) -> None:
    """Waits while live games are queued for a search, but only for a second: a server may always be busy."""
    for _ in range(_PAUSES):
        if not bots.searches_are_waiting(ctx) or ctx.wakeups.closed.wait(_PAUSE_SECONDS):
            break


def _submit(ctx: Context, game_id: str, asked: bots.Question, move: Move) -> None:
    try:
        make_bots_move(ctx, game_id, asked.seat, asked.version, move)
    except IllegalMove:
        raise  # a fault in the bot
    except Refusal:
        pass  # somebody was faster, and their change has set what is due next
