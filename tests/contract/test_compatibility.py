"""The document keeps what each release promised."""

import json

import pytest

from tests.contract.breaking import breaks
from tests.support.contract import RELEASES, document, released

GONE = object()
TEXT = {"type": "string"}
# The places below are paths into the document, with spaces between their steps.
SHAPES = "components schemas"
CREATE, EVENTS = "paths /v1/games post", "paths /v1/games/{game_id}/events get"
SEATS = f"{SHAPES} NewGame properties players"


def changed(place, value):
    copy = part = json.loads(json.dumps(document()))
    *steps, last = (int(step[1:]) if step[0] == "#" else step for step in place.split())
    for step in steps:
        part = part[step]
    if value is GONE:
        del part[last]
    elif last == "+":
        part.append(value)
    else:
        part[last] = value
    return copy


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_nothing_breaks_a_client_of_a_release(release):
    assert breaks(released(release), document()) == []


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("paths /v1/me", GONE, "GET /v1/me is gone"),
        (CREATE, GONE, "POST /v1/games is gone"),
        ("webhooks alert", GONE, "POST alert is gone"),
        (f"{CREATE} operationId", "newGame", "another name"),
        (f"{CREATE} tags", ["play"], "another name"),
        (f"{EVENTS} security", [{"token": []}], "other credentials"),
        ("paths /v1/players post security", [{"token": []}], "other credentials"),
        ("components securitySchemes token scheme", "basic", "another way"),
        (f"{EVENTS} parameters #0", GONE, "after in query is gone"),
        (f"{EVENTS} parameters #0 in", "header", "after in query is gone"),
        (f"{EVENTS} parameters #0 required", True, "after in query is now required"),
        (
            f"{EVENTS} parameters +",
            {"name": "x", "in": "query", "required": True},
            "x in query is now required",
        ),
        (f"{EVENTS} parameters #0 schema type", "boolean", "after in query has another type"),
        (f"{EVENTS} parameters #0 schema default", 1, "another default"),
        (
            "paths /v1/games/{game_id} parameters #0 schema",
            {"type": "integer"},
            "game_id in path has another type",
        ),
        (f"{CREATE} requestBody", GONE, "the body is gone"),
        ("paths /v1/me/tokens post requestBody required", True, "the body is now required"),
        (f"{CREATE} requestBody content application/json", GONE, "application/json is gone"),
        (f"{SHAPES} NewGame properties bots", GONE, "NewGame: the field bots is gone"),
        (f"{SHAPES} NewGame required +", "rules", "NewGame.rules is now required"),
        (f"{SHAPES} NewGame properties rules type", "string", "NewGame.rules has another type"),
        (f"{SHAPES} NewGame properties rules enum", ["basic"], "rules takes fewer"),
        (f"{SHAPES} NewGame properties rules pattern", "^b", "rules takes fewer"),
        (f"{SHAPES} NewGame properties bots maxItems", 2, "bots takes fewer"),
        (f"{SHAPES} NewPlayer properties name maxLength", 20, "name takes fewer"),
        (f"{SEATS} minimum", 3, "players takes fewer"),
        (f"{SEATS} maximum", 3, "players takes fewer"),
        (f"{CREATE} responses 201", GONE, "other statuses"),
        (f"{CREATE} responses 202", {"description": "Later."}, "other statuses"),
        (f"{CREATE} responses 503 description", "`rate_limited`: Wait.", "rate_limited has another status"),
        (f"{CREATE} responses 429 headers Retry-After", GONE, "Retry-After is gone"),
        (f"{CREATE} responses 201 content application/json", GONE, "application/json is gone"),
        (f"{CREATE} responses 201 content application/json schema", TEXT, "another shape"),
        (f"{SHAPES} Seat properties hand", GONE, "Seat: the field hand is gone"),
        (f"{SHAPES} Score required", [], "Score.total may now be missing"),
        (f"{SHAPES} Score properties total type", ["integer", "null"], "Score.total has another type"),
        (f"{SHAPES} Score properties total type", "number", "Score.total has another type"),
        (f"{SHAPES} GameEvent properties time format", "date", "GameEvent.time has another type"),
        (f"{SHAPES} Seat properties pairs items items type", "integer", "Seat.pairs[][] has another type"),
        (
            f"{SHAPES} Problem properties errors additionalProperties",
            TEXT,
            "Problem.errors[] has another type",
        ),
        (f"{SHAPES} Move properties cards maxItems", 5, "Move.cards may have more"),
        (f"{SHAPES} AlertData required", [], "AlertData.player_id may now be missing"),
        (f"{SHAPES} ProblemCode enum #0", GONE, "malformed_request is gone"),
        (f"{SHAPES} EventType", GONE, "the shape EventType is gone"),
    ],
)
def test_each_kind_of_break_is_found(place, value, complaint):
    assert complaint in "\n".join(breaks(document(), changed(place, value)))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /v1/nests", {"get": {"responses": {}}}),
        (f"{CREATE} summary", "Start a game"),
        (f"{CREATE} security", [{"token": []}, {}]),
        (f"{CREATE} requestBody required", False),
        (f"{CREATE} responses 402", {"description": "`unpaid`: Pay."}),
        (f"{CREATE} responses 409", GONE),
        (f"{EVENTS} parameters +", {"name": "x", "in": "query", "schema": TEXT}),
        (f"{SHAPES} NewGame properties title", TEXT),
        (f"{SHAPES} NewGame required", []),
        (f"{SEATS} maximum", 5),
        (f"{SEATS} type", ["integer", "null"]),
        (f"{SHAPES} Seat properties colour", TEXT),
        (f"{SHAPES} Seat properties hand type", "array"),
        (f"{SHAPES} GameEvent required +", "card"),
        (f"{SHAPES} EventType enum +", "bird_migrated"),
    ],
)
def test_adding_and_allowing_break_nothing(place, value):
    assert breaks(document(), changed(place, value)) == []
