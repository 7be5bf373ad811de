"""The log as one viewer sees it. A field that is not listed here or in the game's list is shown to nobody."""

from collections.abc import Iterable

from piepmatz_engine.chance import commitment
from piepmatz_engine.match import events as e
from piepmatz_engine.match.match import Match
from piepmatz_engine.visibility import SeenEvent, visible

SHOWN_TO_ALL: dict[type, tuple[str, ...]] = {
    e.GameCreated: ("players", "rules", "visibility", "turn_seconds", "fixed_deal", "rematch_of"),
    e.PlayerJoined: ("player_id", "control", "bot"),
    e.PlayerLeft: ("player_id", "host"),
    e.InvitationDeclined: ("player_id",),
    e.ControlChanged: ("control", "bot", "reason"),
    e.DeadlineChanged: ("deadline", "held_until", "reason"),
    e.GamePaused: (),
    e.GameResumed: (),
    e.GameAborted: ("reason",),
    e.RematchOffered: ("rematch_id",),
}


def seen_events(present: Match, entries: Iterable[e.Entry], viewer: int | None) -> tuple[SeenEvent, ...]:
    """The entries with `version`, `time` and `turn`, for a seat as it is in the present match."""
    finished = present.status == "finished"
    return tuple(
        {"version": each.version, "time": each.time, "turn": each.turn, **_seen(each.event, viewer, finished)}
        for each in entries
    )


def _seen(event: e.Event, viewer: int | None, finished: bool) -> SeenEvent:
    if not isinstance(event, e.MatchEvent):
        return visible(event, viewer, finished=finished)
    shown = {name: getattr(event, name) for name in SHOWN_TO_ALL[type(event)]}
    if isinstance(event, e.GameCreated):
        shown["commitment"] = commitment(bytes.fromhex(event.secret))
    return {"type": event.type, "seat": getattr(event, "seat", None), **shown}
