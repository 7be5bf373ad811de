"""A finished game's review."""

from marshmallow import fields

from piepmatz_engine.reviews import Review
from piepmatz_schemas import examples
from piepmatz_schemas import output_fields as f
from piepmatz_schemas.base import Output
from piepmatz_schemas.moves import MoveSchema


class SeatReviewSchema(Output):
    seat = f.integer("The seat.")
    loss = f.number("What its decisions cost together, in chances of winning. It can be more than 1.")
    luck = f.number("What the cards gave it, in chances of winning. The luck of all seats sums to 0.")
    accuracy = f.integer("The percentage of its decisions that lost nothing, and 100 if it made none.")
    decision_count = f.integer("How many of `decisions` are this seat's.")


class WinningChancesSchema(Output):
    version = f.integer("The state in which a turn's bird was played, or the end of the game.")
    turn = f.integer("That state's turn.")
    by_seat = f.list_of(
        fields.Float(metadata={"format": "double"}), "Each seat's chance of winning. They sum to 1."
    )


class TriedMoveSchema(Output):
    move = f.nested(MoveSchema, "A move that was legal.")
    loss = f.number("What it would have cost, or 0 if it is not clearly worse than the best.")


class JudgedMoveSchema(Output):
    """A decision, judged by what its seat could see then."""

    version = f.integer("The state in which it was made.")
    turn = f.integer("That state's turn.")
    seat = f.integer("Who made it.")
    move = f.nested(MoveSchema, "The move that was made.")
    best = f.nested(MoveSchema, "A clearly better move, or else the same.")
    loss = f.number("The chance of winning that it cost. A loss within the estimate's noise is 0.")
    reason = f.text("Why `best` is good, as a hint's code. Null if nothing was lost.", null=True)
    sentence = f.text("The same in English.", null=True)
    options = f.objects(
        TriedMoveSchema,
        "For a seat's three costliest decisions, every legal move, the best first. Else empty.",
    )


class ReviewSchema(Output):
    game_id = f.uuid("The game.")
    status = f.text("`ready`, or `pending` while the lists are still empty.")
    seats = f.objects(SeatReviewSchema, "By seat.")
    chances = f.objects(WinningChancesSchema, "One for each turn, and then the result.")
    decisions = f.objects(
        JudgedMoveSchema,
        "In the order of play. Left out are forced moves, those that a bot made in a person's place or to "
        "conclude the game, and those made after all but one seat had resigned.",
    )


def review_body(game_id: str, review: Review | None) -> dict[str, object]:
    """What `ReviewSchema` dumps, for a review that is ready or for one that is not."""
    lists = {name: getattr(review, name) if review else () for name in ("seats", "chances", "decisions")}
    return {"game_id": game_id, "status": "ready" if review else "pending", **lists}


_PASS, _KEEP = {"type": "pass"}, {"type": "keep", "card": "blackbird-m2"}
PENDING_EXAMPLE = {
    "game_id": examples.STATE["id"],
    "status": "pending",
    "seats": [],
    "chances": [],
    "decisions": [],
}
REVIEW_EXAMPLE = PENDING_EXAMPLE | {
    "status": "ready",
    "seats": [
        {"seat": 0, "loss": 0.21, "luck": -0.08, "accuracy": 87, "decision_count": 38},
        {"seat": 1, "loss": 0.09, "luck": 0.08, "accuracy": 94, "decision_count": 36},
    ],
    "chances": [{"version": 5, "turn": 1, "by_seat": [0.52, 0.48]}],
    "decisions": [
        {
            "version": 13,
            "turn": 2,
            "seat": 0,
            "move": _PASS,
            "best": _KEEP,
            "loss": 0.06,
            "reason": "keep_bird",
            "sentence": "Keep the male blackbird 2: it adds to your collection.",
            "options": [{"move": _KEEP, "loss": 0.0}, {"move": _PASS, "loss": 0.06}],
        }
    ],
}
