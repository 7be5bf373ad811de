"""Playing a match: each deal once for every way of turning the table."""

import hashlib
import random
import signal
import time
import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from multiprocessing import get_context

from piepmatz_api.arena.entrants import BOT_FAULTS, ArenaError, enter
from piepmatz_engine import SeenEvent, make_move, new_game, view, visible
from piepmatz_engine.events import GameEvent


@dataclass(frozen=True, slots=True)
class Match:
    entrants: tuple[str, ...]
    rules: str
    seed: int
    seconds: float | None
    playouts: int | None


@dataclass(slots=True)
class Outcome:
    """One entrant's part in one game."""

    #: 1 for a win, and a part of that for a shared one.
    win: float = 0
    points: int = 0
    #: Processor seconds, move by move.
    thinking: list[float] = field(default_factory=list)


#: By turn of the table, then by entrant.
DealOutcomes = list[list[Outcome]]


def play_match(match: Match, deals: int, jobs: int) -> Iterator[DealOutcomes]:
    if min(jobs, deals) == 1:
        yield from (play_deal(match, deal) for deal in range(deals))
        return
    # Ctrl-C is the parent's business. It lets the deals under way finish, and starts no more.
    pool = ProcessPoolExecutor(
        min(jobs, deals), get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play_deal, [match] * deals, range(deals))
    except BrokenProcessPool as error:
        raise ArenaError("a process that played games died; run with --jobs 1 to see why") from error
    finally:
        pool.shutdown(cancel_futures=True)


def play_deal(match: Match, deal: int) -> DealOutcomes:
    return [_play_game(match, deal, shift) for shift in range(len(match.entrants))]


def _play_game(match: Match, deal: int, shift: int) -> list[Outcome]:
    """Entrant number n sits in seat n + shift."""
    seats = range(players := len(match.entrants))
    names = [match.entrants[seat - shift] for seat in seats]
    bots = [enter(name, match.seconds, match.playouts) for name in names]
    rngs = [random.Random(f"bot {match.seed} {deal} {shift} {seat}") for seat in seats]
    outcomes = [Outcome() for _ in seats]
    logs: list[list[SeenEvent]] = [[] for _ in seats]

    secret = hashlib.sha256(f"deal {match.seed} {deal}".encode()).digest()
    events: Sequence[GameEvent]
    game, events = new_game(secret, players, match.rules)
    while game.result is None:
        for seat, log in enumerate(logs):
            log.extend(visible(event, seat) for event in events)
        seat = game.waiting_for[0]
        seen, where = view(game, seat), f"deal {deal}, turn {game.turn}"
        started = time.process_time()
        try:
            move = bots[seat].choose(seen, tuple(logs[seat]), rngs[seat])
        except BOT_FAULTS as error:
            raise ArenaError(f"{names[seat]} failed in {where}:\n{traceback.format_exc()}") from error
        outcomes[seat].thinking.append(time.process_time() - started)
        if move not in seen.legal_moves:
            raise ArenaError(f"{names[seat]} chose {move!r} in {where}, which is not one of view.legal_moves")
        game, events = make_move(game, seat, move)

    for score in game.result.scores:
        outcomes[score.seat].points = score.total
    for seat in game.result.winners:
        outcomes[seat].win = 1 / len(game.result.winners)
    return outcomes[shift:] + outcomes[:shift]
