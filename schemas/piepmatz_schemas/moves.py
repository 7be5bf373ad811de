"""A move: one flat object, the same in both directions."""

from typing import Any

from marshmallow import ValidationError, fields, post_load

from piepmatz_engine.match.playing import MAX_MOVES
from piepmatz_engine.moves import MOVE_TYPES, Move
from piepmatz_schemas.base import Input, Output
from piepmatz_schemas.input_fields import MAX_VERSION, CardId, Items, Whole, Word, options


class MoveSchema(Input, Output):
    """One decision. Any of a state's `legal_moves` can be sent back as it is."""

    methods_only_load = True

    type = Word(
        MOVE_TYPES, **options("`play`, `keep`, `pass`, `scare`, `take`, `draw` or `finish`.", required=True)
    )
    card = CardId(**options("For `play`, `keep`, `scare` and `take`: the bird, such as `sparrow-f4`."))
    # Any plausible number gets as far as the rules, which say how many perches there are.
    perch = Whole(0, MAX_VERSION, **options("For `play`: the perch, counted from 0."))
    cards = Items(CardId(), 0, 4, **options("For `finish`: the two birds that join the collection."))

    @post_load
    def _make_move(self, data: dict[str, Any], **_: object) -> Move:
        name = data.pop("type")
        kind = MOVE_TYPES[name]
        wanted: tuple[str, ...] = kind.__match_args__
        if data.get("cards") == [] and "cards" not in wanted:
            del data["cards"]  # how some SDKs send a list that was never set
        if data.keys() != set(wanted):
            errors = {field: [f"is required for a {name} move"] for field in wanted if field not in data}
            errors |= {field: [f"is not part of a {name} move"] for field in data if field not in wanted}
            raise ValidationError(errors)
        return kind(**data)


class MovesSchema(Input):
    expected_version = Whole(
        0, MAX_VERSION, **options("The version of the state that you chose from.", required=True)
    )
    moves = Items(fields.Nested(MoveSchema), 1, MAX_MOVES, **options("Made in this order.", required=True))
