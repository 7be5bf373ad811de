"""The full state of a match, secret included. Only `views` may turn it into something to show."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, TypeAlias

from piepmatz_engine.game import Game
from piepmatz_engine.match.events import Control, GameCreated

Status: TypeAlias = Literal["waiting", "playing", "finished", "aborted"]

STAND_IN_LEVEL = "normal"
#: Whoever has had this many turns played by a stand-in counts as having left, for ratings and tournaments.
STAND_IN_TURNS_TO_LEAVE = 3

MIN_TURN_SECONDS = 5
DEFAULT_TURN_SECONDS = 7 * 24 * 3600
MAX_TURN_SECONDS = 30 * 24 * 3600
LOBBY_LIFETIME = timedelta(days=14)
PAUSE_LIFETIME = timedelta(days=90)


@dataclass(frozen=True, slots=True)
class Chair:
    """Who sits at a seat."""

    control: Control = "open"
    player_id: str | None = None
    #: The level of the bot that moves for it, also as a stand-in or after resigning.
    bot: str | None = None

    @property
    def is_persons(self) -> bool:
        """Whether a person still owns the seat, present or not."""
        return self.control in ("person", "stand_in")


@dataclass(frozen=True)
class Match:
    id: str
    version: int
    terms: GameCreated
    chairs: tuple[Chair, ...]
    created_at: datetime
    updated_at: datetime
    status: Status = "waiting"
    host: int = 0
    #: The invited players who have neither joined nor declined.
    invited: tuple[str, ...] = ()
    game: Game | None = None
    #: The version that opened the pending decision.
    asked_at: int = 0
    deadline: datetime | None = None
    #: The end of the holiday that `deadline` makes room for.
    held_until: datetime | None = None
    #: Since when the awaited players' clock has run. Outages before that are settled.
    timed_since: datetime | None = None
    #: Whether this turn's deadline has been missed once, with somebody left waiting.
    overtime: bool = False
    paused_since: datetime | None = None
    rematch_id: str | None = None
    #: The players for whom a seat is still kept: `invited`, and those who were not told. See `GameCreated`.
    reserved: tuple[str, ...] = ()
    #: The players whom the host has sent away.
    kicked: tuple[str, ...] = ()
    abort_reason: str | None = None
    #: By seat, the turns in which a stand-in made a move. The final choice counts as a turn.
    stand_in_turns: tuple[int, ...] = ()
    #: The seats for which the current turn is in that count already.
    stood_in: tuple[int, ...] = ()
    #: The seats that resigned or reached `STAND_IN_TURNS_TO_LEAVE`, in the order in which they did.
    departed: tuple[int, ...] = ()
    #: Whether a bot played all seats to the end.
    concluded: bool = False

    def seat_of(self, player_id: str | None) -> int | None:
        """The seat whose cards this player may see. Whoever resigned has none."""
        for seat, chair in enumerate(self.chairs):
            if chair.player_id == player_id and chair.is_persons:
                return seat
        return None

    def seat_held_by(self, player_id: str | None) -> int | None:
        """The player's seat, even if they have resigned it."""
        held = (seat for seat, chair in enumerate(self.chairs) if chair.player_id == player_id)
        return next(held, None) if player_id else None

    def has_sat(self, player_id: str) -> bool:
        return any(chair.player_id == player_id for chair in self.chairs)

    def admits(self, player_id: str | None) -> bool:
        """Whether this player, or somebody with no token, may read the match."""
        if self.terms.visibility == "public":
            return True
        return player_id is not None and (self.has_sat(player_id) or player_id in self.invited)

    def may_conclude(self, seat: int | None) -> bool:
        if self.status != "playing" or self.people != (seat,):
            return False
        # Against bots alone, a conclusion would be a hint for every remaining move.
        return self.terms.hints or any(chair.control == "resigned" for chair in self.chairs)

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "aborted")

    @property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.control == "open")

    @property
    def reservations(self) -> dict[int, str]:
        """The open seats that are kept, each with its player. Whoever has lost theirs gets another."""
        if not self.reserved:
            return {}
        open_seats = self.open_seats
        own = {self.terms.invitees.index(each) + 1: each for each in self.reserved}
        kept = {seat: each for seat, each in own.items() if seat in open_seats}
        displaced = (each for each in self.reserved if each not in kept.values())
        return kept | dict(zip([seat for seat in open_seats if seat not in kept], displaced, strict=False))

    @property
    def free_seats(self) -> tuple[int, ...]:
        """The seats that somebody with no invitation of their own can take."""
        if self.status != "waiting":
            return ()
        kept = self.reservations
        return tuple(seat for seat in self.open_seats if seat not in kept)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.is_persons)

    @property
    def player_ids(self) -> tuple[str, ...]:
        """Everybody who has the match in their list: seated, resigned or invited."""
        return (*(chair.player_id for chair in self.chairs if chair.player_id), *self.invited)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return self.game.waiting_for if self.game and self.status == "playing" else ()

    @property
    def awaited_players(self) -> tuple[str, ...]:
        """The people whose turn it is."""
        chairs = (self.chairs[seat] for seat in self.waiting_for)
        return tuple(chair.player_id for chair in chairs if chair.player_id and chair.is_persons)

    @property
    def bot_to_move(self) -> int | None:
        """A seat that a bot must move for now."""
        for seat, chair in enumerate(self.chairs):
            if chair.bot and not self.paused_since and seat in self.waiting_for:
                return seat
        return None

    @property
    def expires_at(self) -> datetime | None:
        """When an unfilled lobby or a paused game is aborted."""
        if self.status == "waiting":
            return self.created_at + LOBBY_LIFETIME
        return self.paused_since + PAUSE_LIFETIME if self.paused_since else None

    @property
    def due_at(self) -> datetime | None:
        """When something must happen even if nobody asks."""
        return self.updated_at if self.bot_to_move is not None else self.expires_at or self.deadline
