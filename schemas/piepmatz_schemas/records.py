"""The record of a finished game. It is served, and read back by `piepmatz verify`."""

from typing import Any

from marshmallow import EXCLUDE, post_load

from piepmatz_engine.records import RECORD_FORMAT, Record, RecordedMove
from piepmatz_engine.rulesets import RULESETS
from piepmatz_engine.scoring import Result, Score
from piepmatz_schemas import answer_fields as f
from piepmatz_schemas.base import Answer
from piepmatz_schemas.input_fields import Hex256, Whole, Word
from piepmatz_schemas.moves import MoveSchema
from piepmatz_schemas.table import GameResultSchema


class RecordedMoveSchema(Answer):
    seat = f.integer("Who made it.")
    move = f.nested(MoveSchema, "The move.")


class GameRecordSchema(Answer):
    """All that is needed to recompute a finished game."""

    format = f.integer(f"The version of this format: {RECORD_FORMAT}.")
    rules = f.text("The ruleset.")
    players = f.integer("How many seats.")
    commitment = f.text("As the state showed it from the start.")
    deal_secret = f.text("The 32 secret bytes in hex. Their SHA-256 is the commitment.")
    moves = f.objects(RecordedMoveSchema, "In the log's order.")
    resigned = f.integers("The seats that were resigned, and so cannot win.")
    result = f.nested(GameResultSchema, "The scores.")


class RecordFileSchema(GameRecordSchema):
    """A record from a file, which anybody may have written."""

    class Meta:
        unknown = EXCLUDE

    format = Whole(1, RECORD_FORMAT, required=True)
    rules = Word(RULESETS, required=True)
    players = Whole(2, 4, required=True)
    commitment = Hex256(required=True)
    deal_secret = Hex256(required=True)

    @post_load
    def _make_record(self, data: dict[str, Any], **_: object) -> Record:
        result = data["result"]
        data["result"] = Result(tuple(Score(**each) for each in result["scores"]), tuple(result["winners"]))
        data["moves"] = tuple(RecordedMove(**each) for each in data["moves"])
        data["resigned"] = tuple(data["resigned"])
        return Record(**data)
