"""A finished game's review."""

from piepmatz_api.core.context import Context
from piepmatz_api.features.accounts.callers import Caller
from piepmatz_api.features.reviews import requesting
from piepmatz_api.http.operations import Pending, Resource
from piepmatz_schemas import reviews as schemas
from piepmatz_schemas.queries import WaitQuerySchema

resource = Resource("reviews", "Luck and skill in a finished game.")


@resource.route(
    "GET",
    "/games/<uuid:game_id>/review",
    token="optional",
    query=WaitQuerySchema,
    response=schemas.ReviewSchema,
    errors=("game_not_finished",),
    example=schemas.REVIEW_EXAMPLE,
    pending_example=schemas.PENDING_EXAMPLE,
)
def get_review(ctx: Context, caller: Caller, game_id: str, wait: float) -> object:
    """Read a finished game's review

    Each seat's chances through the game, what the cards gave it and what its decisions cost, for whoever
    may read the record. The first request has it worked out, which takes some seconds. Until then the
    response is 202, with `status: pending` and empty lists; with `wait`, it comes as soon as it is ready.
    """
    review = requesting.await_review(ctx, caller, game_id, wait)
    body = schemas.review_body(game_id, review)
    return body if review else Pending(body)
