"""Creating and joining games."""

from typing import Any

from marshmallow import ValidationError, validates_schema

from piepmatz_engine.bots import LEVELS
from piepmatz_engine.match.match import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from piepmatz_engine.rulesets import RULESETS
from piepmatz_schemas.base import Input
from piepmatz_schemas.input_fields import Flag, Hex256, Items, Text, Uuid, Whole, Word, options


class NewGameSchema(Input):
    players = Whole(2, 4, **options("How many seats, those of the bots included.", required=True))
    rules = Word(RULESETS, **options("`basic` (the default) or `tabletop`."))
    visibility = Word(("private", "public"), **options("`private` (the default) or `public`."))
    bots = Items(
        Word(LEVELS),
        0,
        3,
        **options("Each `easy`, `normal`, `hard` or `master`. They take the last seats."),
    )
    turn_seconds = Whole(
        MIN_TURN_SECONDS, MAX_TURN_SECONDS, **options("The time for a turn; 7 days by default.")
    )
    deal_secret = Hex256(**options("64 hex digits that fix the deal. Others must accept that to join."))

    holidays = Flag(**options("True by default. With false, no holiday stops this table's clock."))
    invite = Items(
        Uuid("a player's"),
        0,
        3,
        **options("Players' ids. Their seats are reserved, and they find the game in their lists."),
    )
    rated = Flag(**options("False by default. A rated game can have neither `bots` nor a `deal_secret`."))

    @validates_schema
    def _leave_the_host_a_seat(self, data: dict[str, Any], **_: object) -> None:
        if len(data.get("bots", ())) >= data["players"]:
            raise ValidationError(
                f"may number {data['players'] - 1} at most, as `players` counts you too", "bots"
            )

    @validates_schema
    def _invite_no_more_than_fit(self, data: dict[str, Any], **_: object) -> None:
        room = max(0, data["players"] - 1 - len(data.get("bots", ())))
        if len(set(data.get("invite", ()))) > room:
            raise ValidationError(
                f"may name {room} at most, as `players` counts you and the bots too", "invite"
            )

    @validates_schema
    def _rate_only_fair_games(self, data: dict[str, Any], **_: object) -> None:
        if data.get("rated") and (unfair := [name for name in ("bots", "deal_secret") if data.get(name)]):
            raise ValidationError(f"cannot be true together with `{unfair[0]}`", "rated")


class InvitationSchema(Input):
    invite_code = Text(
        **options("In any case, with or without its dashes; or the whole invitation link.", required=True)
    )


class JoiningSchema(Input):
    accept_fixed_deal = Flag(**options("Must be true to join a game whose host chose the deal."))


class JoiningByCodeSchema(InvitationSchema, JoiningSchema):
    pass


class BotFillingSchema(Input):
    bot = Word(LEVELS, **options("`easy`, `normal` (the default), `hard` or `master`."))


class KickSchema(Input):
    player_id = Uuid("a player's", **options("The guest, seated or invited.", required=True))
