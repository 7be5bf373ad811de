"""Blocks. One keeps two players apart in both directions, and only the blocker can see it."""

from collections.abc import Collection

from piepmatz_api.core.context import Context
from piepmatz_api.core.cursors import Page
from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.errors import LimitReached
from piepmatz_api.features.accounts.callers import Caller, authenticate
from piepmatz_api.features.games.separating import separate
from piepmatz_api.features.social import relations
from piepmatz_api.features.social.store import relations as store
from piepmatz_api.features.social.store.relations import Related, blocks, follows

MOST_BLOCKS = 2000


def block(ctx: Context, caller: Caller, other_id: str) -> None:
    """The other player goes on following the blocker, since losing that would tell them."""
    full = LimitReached(f"a player may block {MOST_BLOCKS} others; unblock one first").because(
        "too_many_blocks", limit=MOST_BLOCKS
    )
    with ctx.database.transaction() as connection:
        player_id, _ = relations.lock_both(connection, caller, other_id)
        if relations.add(ctx, connection, blocks, (player_id, other_id), MOST_BLOCKS, full):
            store.remove(connection, follows, player_id, other_id)
            separate(ctx, connection, player_id, other_id)


def unblock(ctx: Context, caller: Caller, other_id: str) -> None:
    with ctx.database.connection() as connection:
        store.remove(connection, blocks, authenticate(connection, caller).player_id, other_id)


def my_blocks(ctx: Context, caller: Caller, limit: int, cursor: str | None = None) -> Page[Related]:
    return relations.page(
        ctx, caller, lambda connection, *rest: store.of_player(connection, blocks, *rest), limit, cursor
    )


def blocked_by(connection: Connection, player_id: str) -> set[str]:
    """The ids of those whom this player has blocked. It is safe to let the player see the effect."""
    return store.other_ids(connection, blocks, player_id)


def may_meet(connection: Connection, player_id: str, others: Collection[str]) -> bool:
    return not others or not store.any_block(connection, player_id, others)
