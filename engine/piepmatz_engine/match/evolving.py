"""Applying an event to a match. The game's own events are passed on to the game."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from piepmatz_engine import events as game_events
from piepmatz_engine.dealing import lay_out
from piepmatz_engine.evolving import evolve as evolve_game
from piepmatz_engine.match import events as e
from piepmatz_engine.match.match import Chair, Match
from piepmatz_engine.values import put, replace, without


def begin(match_id: str, created: e.GameCreated, time: datetime) -> Match:
    chairs = (Chair(),) * created.players
    return Match(match_id, 1, created, chairs, created_at=time, updated_at=time, invited=created.invited)


def evolve(match: Match, event: e.Event, time: datetime) -> Match:
    return replace(match, version=match.version + 1, updated_at=time, **_changes(match, event, time))


def replay(match_id: str, log: Iterable[e.Entry]) -> Match:
    """The match after these entries, which must be its log from the start."""
    entries = iter(log)
    first = next(entries, None)
    if first is None or not isinstance(first.event, e.GameCreated):
        raise ValueError("a log starts with game_created")
    match = begin(match_id, first.event, first.time)
    for entry in entries:
        if entry.version != match.version + 1:
            raise ValueError(f"the log has no version {match.version + 1}")
        match = evolve(match, entry.event, entry.time)
    return match


def _changes(match: Match, event: e.Event, time: datetime) -> dict[str, Any]:
    if not isinstance(event, e.MatchEvent):
        return _game_changes(match, event, time)
    match event:
        case e.PlayerJoined(seat, player_id, bot):
            return {
                "chairs": put(match.chairs, seat, Chair(event.control, player_id, bot)),
                "invited": tuple(other for other in match.invited if other != player_id),
            }
        case e.PlayerLeft(seat, _, host):
            return {"chairs": put(match.chairs, seat, Chair()), "host": host}
        case e.InvitationDeclined(player_id):
            return {"invited": without(match.invited, player_id)}
        case e.ControlChanged(seat, control, bot, reason):
            game = match.game
            if game and control == "resigned":
                game = replace(game, resigned=tuple(sorted((*game.resigned, seat))))
            chair = Chair(control, match.chairs[seat].player_id, bot)
            overtime = match.overtime or reason == "deadline"
            return {"chairs": put(match.chairs, seat, chair), "game": game, "overtime": overtime}
        case e.DeadlineChanged(deadline, held_until, reason):
            since = match.timed_since if reason == "holiday" else time
            return {"deadline": deadline, "held_until": held_until, "timed_since": since}
        case e.GamePaused():
            return {"paused_since": time, "overtime": False}
        case e.GameResumed():
            return {"paused_since": None}
        case e.GameAborted():
            return {
                "status": "aborted",
                "deadline": None,
                "held_until": None,
                "paused_since": None,
                "invited": (),
            }
        case e.RematchOffered(_, rematch_id):
            return {"rematch_id": rematch_id}
        case e.GameCreated():
            raise ValueError("a match is created only once")


def _game_changes(match: Match, event: game_events.GameEvent, time: datetime) -> dict[str, Any]:
    if isinstance(event, game_events.GameStarted):
        return {"status": "playing", "game": lay_out(event), "invited": ()}
    if match.game is None:
        raise ValueError(f"{event.type} comes before game_started")
    changes: dict[str, Any] = {"game": evolve_game(match.game, event)}
    # One seat's final choice leaves the others' decision as it was, so theirs do not turn stale.
    if not isinstance(event, game_events.BirdsChosen):
        changes["asked_at"] = match.version + 1
    if isinstance(event, game_events.TurnStarted | game_events.FinalChoiceStarted):
        changes.update(deadline=event.deadline, held_until=event.held_until, timed_since=time, overtime=False)
    elif isinstance(event, game_events.GameFinished):
        changes.update(status="finished", deadline=None, held_until=None)
    return changes
