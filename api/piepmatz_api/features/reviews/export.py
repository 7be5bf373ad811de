"""The reviews of a player's games, for their export."""

from collections.abc import Mapping

from piepmatz_api.core.context import Context
from piepmatz_api.core.db.pool import Connection
from piepmatz_api.features.reviews import store
from piepmatz_schemas.reviews import ReviewSchema, review_body

_REVIEW = ReviewSchema()


def export_player(ctx: Context, connection: Connection, player_id: str) -> Mapping[str, object]:
    return {"reviews": (_review(ctx, game_id) for game_id in store.reviewed_games(connection, player_id))}


def _review(ctx: Context, game_id: str) -> object:
    """Runs while the response is sent, and holds a connection for one review at a time."""
    with ctx.database.connection() as connection:
        entry = store.get(connection, game_id)
    return _REVIEW.dump(review_body(game_id, entry.review if entry else None))
