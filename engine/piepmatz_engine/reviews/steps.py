"""A finished game's log, taken apart into its moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from piepmatz_engine.dealing import lay_out
from piepmatz_engine.deciding import make_move, new_game
from piepmatz_engine.events import GameEvent, GameStarted
from piepmatz_engine.evolving import evolve
from piepmatz_engine.game import Game
from piepmatz_engine.match.events import ConclusionStarted, ControlChanged, Event, MatchEvent
from piepmatz_engine.moves import Move
from piepmatz_engine.records import Record, move_behind, verify
from piepmatz_engine.values import replace


@dataclass(frozen=True, slots=True)
class Step:
    #: How many events the log had before the move.
    version: int
    game: Game
    #: The game's own events so far.
    events: tuple[GameEvent, ...]
    seat: int
    move: Move
    #: False if a bot moved in a person's place, or played all seats to the end.
    is_own: bool


#: It starts with its play. The final choices belong to the last.
Turn: TypeAlias = tuple[Step, ...]


def log_of(record: Record) -> list[GameEvent]:
    """Raises `Mismatch` for a record that does not fit."""
    verify(record)
    game, log = new_game(bytes.fromhex(record.deal_secret), record.players, record.rules)
    game = replace(game, resigned=record.resigned)
    for made in record.moves:
        game, events = make_move(game, made.seat, made.move)
        log += events
    return log


def turns_of(log: Sequence[Event]) -> list[Turn]:
    """The log is a game's or a match's, from its start."""
    game: Game | None = None
    events: list[GameEvent] = []
    steps, controls, concluded = [], dict[int, str](), False
    for version, event in enumerate(log):
        if isinstance(event, GameStarted):
            game, events = lay_out(event), [event]
        elif game is None:
            continue
        elif isinstance(event, ControlChanged):
            controls[event.seat] = event.control
            if event.control == "resigned":
                game = replace(game, resigned=(*game.resigned, event.seat))
        elif isinstance(event, ConclusionStarted):
            concluded = True
        elif not isinstance(event, MatchEvent):
            if made := move_behind(event):
                is_own = not concluded and controls.get(made.seat) not in ("stand_in", "resigned")
                steps.append(Step(version, game, tuple(events), made.seat, made.move, is_own))
            game = evolve(game, event)
            events.append(event)
    return [tuple(turn) for _, turn in groupby(steps, lambda step: step.game.turn)]


def contenders(game: Game) -> list[int]:
    """The seats that can still win."""
    return [seat for seat in range(len(game.seats)) if seat not in game.resigned]
