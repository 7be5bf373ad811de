"""What can happen around a game. Stored for good, like the game's own events; players are ids only."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Literal, TypeAlias, get_args

from piepmatz_engine.events import GameEvent

Control: TypeAlias = Literal["open", "person", "bot", "stand_in", "resigned"]


@dataclass(frozen=True, slots=True)
class GameCreated:
    type: ClassVar[str] = "game_created"
    players: int
    rules: str
    visibility: str
    turn_seconds: int
    secret: str
    fixed_deal: bool
    invite_code: str
    rematch_of: str | None = None
    invited: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class PlayerJoined:
    """A person, who has a `player_id`, or a `bot`."""

    type: ClassVar[str] = "player_joined"
    seat: int
    player_id: str | None
    bot: str | None = None

    @property
    def control(self) -> Control:
        return "bot" if self.bot else "person"


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    type: ClassVar[str] = "player_left"
    seat: int
    player_id: str
    #: The host's seat from now on.
    host: int


@dataclass(frozen=True, slots=True)
class InvitationDeclined:
    type: ClassVar[str] = "invitation_declined"
    player_id: str


@dataclass(frozen=True, slots=True)
class ControlChanged:
    type: ClassVar[str] = "control_changed"
    seat: int
    control: Control
    bot: str | None
    reason: str


@dataclass(frozen=True, slots=True)
class DeadlineChanged:
    type: ClassVar[str] = "deadline_changed"
    deadline: datetime | None
    held_until: datetime | None
    reason: str


@dataclass(frozen=True, slots=True)
class GamePaused:
    type: ClassVar[str] = "game_paused"


@dataclass(frozen=True, slots=True)
class GameResumed:
    type: ClassVar[str] = "game_resumed"


@dataclass(frozen=True, slots=True)
class GameAborted:
    type: ClassVar[str] = "game_aborted"
    reason: str


@dataclass(frozen=True, slots=True)
class RematchOffered:
    """The only event that can follow the end."""

    type: ClassVar[str] = "rematch_offered"
    seat: int
    rematch_id: str


MatchEvent: TypeAlias = (
    GameCreated
    | PlayerJoined
    | PlayerLeft
    | InvitationDeclined
    | ControlChanged
    | DeadlineChanged
    | GamePaused
    | GameResumed
    | GameAborted
    | RematchOffered
)
Event: TypeAlias = GameEvent | MatchEvent

EVENT_TYPES: dict[str, type[Event]] = {kind.type: kind for kind in get_args(Event)}


@dataclass(frozen=True, slots=True)
class Entry:
    """An event in its place in the log."""

    version: int
    time: datetime
    turn: int
    event: Event
