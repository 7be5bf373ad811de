"""Following a player, and taking invitations only from those whom one follows."""

from piepmatz_api.core.context import Context
from piepmatz_api.core.cursors import Page
from piepmatz_api.core.db.pool import Connection
from piepmatz_api.core.errors import LimitReached
from piepmatz_api.features.accounts.callers import Caller, authenticate, lock_caller
from piepmatz_api.features.social import relations
from piepmatz_api.features.social.store import relations as store
from piepmatz_api.features.social.store.relations import Related, follows

MOST_FOLLOWS = 1000


def follow(ctx: Context, caller: Caller, other_id: str) -> None:
    """The other player is not told. It succeeds across their block too, which would otherwise show."""
    full = LimitReached(f"a player may follow {MOST_FOLLOWS} others; unfollow one first").because(
        "too_many_follows", limit=MOST_FOLLOWS
    )
    with ctx.database.transaction() as connection:
        player_id, _ = relations.lock_both(connection, caller, other_id)
        relations.add(ctx, connection, follows, (player_id, other_id), MOST_FOLLOWS, full)


def unfollow(ctx: Context, caller: Caller, other_id: str) -> None:
    with ctx.database.connection() as connection:
        store.remove(connection, follows, authenticate(connection, caller).player_id, other_id)


def my_following(ctx: Context, caller: Caller, limit: int, cursor: str | None = None) -> Page[Related]:
    return relations.page(
        ctx, caller, lambda connection, *rest: store.of_player(connection, follows, *rest), limit, cursor
    )


def followed_by(connection: Connection, player_id: str) -> set[str]:
    return store.other_ids(connection, follows, player_id)


def get_privacy(ctx: Context, caller: Caller) -> dict[str, str]:
    with ctx.database.connection() as connection:
        return privacy_of(connection, authenticate(connection, caller).player_id)


def set_privacy(ctx: Context, caller: Caller, invitations_from: str) -> dict[str, str]:
    with ctx.database.transaction() as connection:
        player_id = lock_caller(connection, caller)
        store.filter_invitations(connection, player_id, invitations_from == "following")
        return privacy_of(connection, player_id)


def privacy_of(connection: Connection, player_id: str) -> dict[str, str]:
    return {
        "invitations_from": "following" if store.filters_invitations(connection, player_id) else "anybody"
    }


def may_invite(connection: Connection, host_id: str, player_id: str) -> bool:
    return not store.filters_invitations(connection, player_id) or store.has(
        connection, follows, player_id, host_id
    )
