"""The one way in which a game changes: read, decide, save; and if a concurrent change came first, again."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, TypeVar

from piepmatz_api.core import receipts, signals
from piepmatz_api.core.changes import GameChange, People
from piepmatz_api.core.context import Context
from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.db.transactions import transaction
from piepmatz_api.core.errors import Conflict, NotFound, Unavailable
from piepmatz_api.core.receipts import Receipt
from piepmatz_api.core.wakeups import game_topic, player_topic
from piepmatz_api.features.accounts.callers import Caller
from piepmatz_api.features.games import seating
from piepmatz_api.features.games.access import admitted, player_of
from piepmatz_api.features.games.outcomes import Outcome, recall
from piepmatz_api.features.games.store.appending import append, insert_game
from piepmatz_api.features.games.store.projections import lane, only_play_differs, write_projections
from piepmatz_api.features.games.store.reading import Reading, read
from piepmatz_engine.match.draft import Draft
from piepmatz_engine.match.match import Match
from piepmatz_engine.match.views import State

# Every lost race is another request's progress, so this is only a backstop.
_ATTEMPTS = 50

T = TypeVar("T")


class Edit(NamedTuple):
    #: None for a new game.
    before: Match | None
    draft: Draft
    stamp: str | None = None


@dataclass(slots=True)
class Change:
    """One attempt. A service drafts events on it and writes nothing itself, since it may be run again."""

    connection: Connection
    now: datetime
    #: Empty when the server acts by itself.
    player_id: str
    people: People
    #: The game that was asked for, whether or not the caller may see it.
    match: Match | None = None
    stamp: str | None = None
    edits: list[Edit] = field(default_factory=list)
    #: How many of the request's moves were made.
    applied: int = 0

    def edit(self, match: Match | None = None) -> Draft:
        """A draft on the game that was asked for. Passing its match skips the check of access."""
        return self._draft(match or admitted(self.match, self.player_id), self.stamp)

    def edit_other(self, reading: Reading, match: Match) -> Draft:
        """A draft on a second game, saved in the same transaction."""
        self.people |= reading.people
        return self._draft(match, reading.stamp)

    def add_game(self, draft: Draft) -> None:
        self.edits.append(Edit(None, draft))

    def _draft(self, match: Match, stamp: str | None) -> Draft:
        away = {player_id: each.away_until for player_id, each in self.people.items() if each.away_until}
        self.edits.append(Edit(match, draft := Draft(match, self.now, away), stamp))
        return draft


def change_game(
    ctx: Context, caller: Caller, game_id: str | None, decide: Callable[[Change], Draft]
) -> Outcome:
    """A player's change. `decide` returns the draft of the game that the response is about."""
    key = caller.key
    for _ in range(_ATTEMPTS):
        with suppress(Conflict), ctx.database.connection() as connection:
            now = ctx.now()
            reading = read(connection, game_id, caller.token_hash, key.hash if key else None)
            player_id = player_of(reading, caller)
            if key and reading.receipt and receipts.is_retry(connection, key, reading.receipt, now):
                return recall(connection, reading.receipt)
            if reading.match and seating.is_hidden(ctx, connection, reading.match, player_id):
                reading.match = None
            change = Change(connection, now, player_id, reading.people, reading.match, reading.stamp)
            draft = decide(change)
            outcome = Outcome(player_id, draft.match, draft.entries, change.people, change.applied)
            save(ctx, change, key.receipt(player_id, now, outcome.pointer) if key else None)
            return outcome
    raise _too_busy()


def command(ctx: Context, caller: Caller, game_id: str, do: Callable[[Draft, str], None]) -> State:
    """Runs one of the engine's commands as `do(draft, player_id)`, and returns the state that it leads to."""

    def decide(change: Change) -> Draft:
        do(draft := change.edit(), change.player_id)
        return draft

    return change_game(ctx, caller, game_id, decide).state(ctx)


def change_as_server(ctx: Context, game_id: str, decide: Callable[[Change, Draft], T]) -> T:
    """For bots, the clock and the operator, who have no token."""
    for _ in range(_ATTEMPTS):
        with suppress(Conflict), ctx.database.connection() as connection:
            reading = read(connection, game_id, None)
            if reading.match is None:
                raise NotFound("there is no such game")
            change = Change(connection, ctx.now(), "", reading.people, reading.match, reading.stamp)
            result = decide(change, change.edit(reading.match))
            save(ctx, change)
            return result
    raise _too_busy()


def save(ctx: Context, change: Change, receipt: Receipt | None = None) -> None:
    """Writes all or nothing, and raises `Conflict` if what was read is out of date.

    A request that changed nothing leaves no receipt. Inside a transaction, this commits with that.
    """
    connection = change.connection
    if not (edits := [edit for edit in change.edits if edit.draft.entries]):
        return
    games = [
        GameChange(before, draft.match, draft.entries, change.people, change.player_id or None, change.now)
        for before, draft, _ in edits
    ]
    writes = [write for game in games for hook in ctx.hooks.game_changed if (write := hook(ctx, game))]
    if len(games) == 1 and only_play_differs(games[0].before, games[0].after):
        with transaction(connection) if writes else nullcontext():
            append(connection, games[0].after, games[0].entries, edits[0].stamp, receipt)  # one statement
            for write in writes:
                write(connection)
    else:
        with transaction(connection):
            if receipt:
                receipts.add(connection, receipt)  # first, so that a concurrent retry waits here
            seating.check_newcomers(ctx, connection, games)
            for before, draft, stamp in edits:
                if before is None:
                    insert_game(connection, draft.match)
                append(connection, draft.match, draft.entries, stamp)
                if before is not None:
                    write_projections(connection, draft.match)
            for write in writes:
                write(connection)
    for game in games:
        _announce(ctx, connection, game)


def _announce(ctx: Context, connection: Connection, game: GameChange) -> None:
    player_ids = game.after.player_ids + (game.before.player_ids if game.before else ())
    ctx.notify(connection, (game_topic(game.after.id), *map(player_topic, player_ids)))
    if (due := lane(game.after)) in ("bot", "search"):
        ctx.notify(connection, (str(due),), signals.DUE)


def _too_busy() -> Unavailable:
    return Unavailable("the game is changing too fast; try again")
