"""For each hand-made shortcut, a function that puts the library's way in its place.

Each takes the app and a `setattr`. The benchmark measures the difference, and a test holds the two ways to
the same responses and rows.
"""

import itertools
import re
from functools import cache
from types import SimpleNamespace

import flask
from flask_smorest import Blueprint
from marshmallow import Schema
from sqlalchemy import text

from piepmatz_api.core.receipts import Key
from piepmatz_api.features.accounts.callers import Caller
from piepmatz_api.features.accounts.tokens import note_use
from piepmatz_api.features.games.store import appending, reading
from piepmatz_api.http import requests
from piepmatz_api.http.operations import context_of
from piepmatz_api.routes import play
from piepmatz_schemas.base import Output
from piepmatz_schemas.moves import MovesSchema
from piepmatz_schemas.play import MovesMadeSchema
from piepmatz_schemas.queries import KeyHeadersSchema


def dump(app, patch):
    """marshmallow's own `dump`."""
    patch(Output, "dump", Schema.dump)


def handler(app, patch):
    """flask-smorest's decorators on the route for moves."""
    blueprint = Blueprint("moves", __name__)

    @blueprint.arguments(KeyHeadersSchema, location="headers")
    @blueprint.arguments(MovesSchema)
    @blueprint.response(200, MovesMadeSchema)
    def make_moves(headers, body, game_id):
        ctx, arguments = context_of(), {"game_id": str(game_id), **body}
        key = Key(*headers.values(), requests.fingerprint("make_moves", arguments))
        caller = Caller.with_token(requests.bearer_token(flask.request), key)
        made = play.make_moves(ctx, caller, **arguments)
        note_use(ctx, caller)
        return made

    app.view_functions["play.make_moves"] = make_moves


def statements(app, patch):
    """SQLAlchemy Core runs a move's two statements."""

    @cache
    def as_text(statement):
        numbers = itertools.count()
        return text(re.sub("%s", lambda _: f"(:p{next(numbers)})", statement))

    def through_sqlalchemy(connection):
        def repeat(statement, values):
            return connection.execute(as_text(statement), {f"p{at}": each for at, each in enumerate(values)})

        return SimpleNamespace(repeat=repeat)

    for module in (reading, appending):
        patch(module, "driver", through_sqlalchemy)


SHORTCUTS = {each.__name__: each for each in (dump, handler, statements)}
