"""How long a turn may take."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from piepmatz_engine.events import FinalChoiceStarted, GameEvent, TurnStarted
from piepmatz_engine.match.draft import Draft
from piepmatz_engine.match.events import DeadlineChanged
from piepmatz_engine.match.match import Match

#: A holiday holds only deadlines that are at least this long.
HOLIDAY_TURN = timedelta(days=1)
#: After an outage, a player has this long at least, or a whole turn if that is shorter.
OUTAGE_GRACE = timedelta(hours=1)


class Outage(NamedTuple):
    start: datetime
    end: datetime


def add_game_events(draft: Draft, events: Iterable[GameEvent]) -> None:
    """Adds them, with a deadline on each that starts a turn."""
    for event in events:
        if isinstance(event, TurnStarted):
            draft.add(TurnStarted(event.seat, *_whole_turn(draft, (event.seat,))))
        elif isinstance(event, FinalChoiceStarted):
            draft.add(FinalChoiceStarted(*_whole_turn(draft, range(len(draft.match.chairs)))))
        else:
            draft.add(event)


def follow_control(draft: Draft) -> None:
    """After a seat has changed hands, starts the clock or stops it."""
    match = draft.match
    deadline, held_until = _whole_turn(draft, match.waiting_for)
    running = match.deadline is not None and match.deadline > draft.now
    if deadline != match.deadline and not (deadline and running):
        draft.add(DeadlineChanged(deadline, held_until, "control"))


def follow_holidays(draft: Draft) -> None:
    """Moves the deadline by as much as the awaited players' holidays have grown or shrunk."""
    match = draft.match
    if match.deadline is None:
        return
    held_until = _hold(draft, _timed(match, match.waiting_for))
    shift = (held_until or draft.now) - max(match.held_until or draft.now, draft.now)
    if shift:
        draft.add(DeadlineChanged(match.deadline + shift, held_until, "holiday"))


def forgive_outage(draft: Draft, outage: Outage) -> None:
    """Gives back the time that was left when the server went away."""
    match = draft.match
    if match.deadline and outage.start <= match.deadline <= outage.end:
        turn = timedelta(seconds=match.terms.turn_seconds)
        left = min(turn, max(match.deadline - outage.start, OUTAGE_GRACE))
        draft.add(DeadlineChanged(draft.now + left, None, "outage"))


def _timed(match: Match, seats: Iterable[int]) -> list[int]:
    """Those of the seats that play against the clock. Somebody alone with bots holds nobody up."""
    return [seat for seat in seats if match.chairs[seat].control == "person"] if len(match.people) > 1 else []


def _whole_turn(draft: Draft, seats: Iterable[int]) -> tuple[datetime | None, datetime | None]:
    """The deadline of a turn that starts now, and the end of the holiday that it allows for."""
    timed = _timed(draft.match, seats)
    if not timed:
        return None, None
    held_until = _hold(draft, timed)
    return (held_until or draft.now) + timedelta(seconds=draft.match.terms.turn_seconds), held_until


def _hold(draft: Draft, seats: Iterable[int]) -> datetime | None:
    if not draft.away or draft.match.terms.turn_seconds < HOLIDAY_TURN.total_seconds():
        return None
    ends = (draft.away.get(draft.match.chairs[seat].player_id or "") for seat in seats)
    return max((end for end in ends if end and end > draft.now), default=None)
