"""The OpenAPI document as a whole, and the page that shows it."""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from typing import Any

import msgspec
from flask import Blueprint, Flask, Response, send_from_directory
from flask_smorest import Api

from piepmatz_api.http.openapi import webhooks
from piepmatz_api.http.openapi.cleanup import tidy
from piepmatz_api.http.openapi.operation import blueprint_of
from piepmatz_api.http.operations import Resource
from piepmatz_api.http.sub_path import root
from piepmatz_schemas.alerts import AlertSchema, OperatorNoticeSchema

_DESCRIPTION = """\
An unofficial server for the card game Piepmatz (Little Songbirds) by Ben Pinchback and Matt Riddle.

Sign up, create a game, and send back any of the state's `legal_moves`: a client needs no rules of its own.
Give each POST a new `Idempotency-Key`, and retry it with the same one until a response comes.
Responses may gain fields, and strings may gain values, so ignore what you do not know.
"""

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Piepmatz API</title>
<link rel="icon" href="docs/favicon-32x32.png">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="api"></div>
<script src="docs/swagger-ui-bundle.js"></script>
<script src="docs/start.js"></script>
</html>
"""
# With no validator, the page calls no other host.
_START = 'SwaggerUIBundle({url: "openapi.json", dom_id: "#api", validatorUrl: null});\n'
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None  # each operation lists its own errors


def install(app: Flask, resources: Sequence[Resource]) -> None:
    for resource in resources:
        app.register_blueprint(resource.blueprint)
    app.register_blueprint(_pages(app))
    app.extensions["openapi"] = resources


def openapi_document(app: Flask) -> Any:
    """As plain JSON values. It is written only on demand, and so on an app of its own."""
    about = {"title": "Piepmatz", "version": version("piepmatz"), "openapi_version": "3.1.0"}
    api = _Api(
        Flask(__name__),
        spec_kwargs=about | {"info": {"description": _DESCRIPTION}, "webhooks": webhooks.WEBHOOKS},
    )
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for resource in app.extensions["openapi"]:
        api.register_blueprint(blueprint_of(resource))
    api.spec.tag(webhooks.TAG)
    api.spec.components.schema("Alert", schema=AlertSchema)
    api.spec.components.schema("OperatorNotice", schema=OperatorNoticeSchema)
    return tidy(msgspec.json.decode(msgspec.json.encode(api.spec.to_dict())))


def _pages(app: Flask) -> Blueprint:
    pages = Blueprint("docs", __name__)

    @cache
    def encoded(prefix: str) -> bytes:
        return msgspec.json.encode(openapi_document(app) | ({"servers": [{"url": prefix}]} if prefix else {}))

    @pages.get("/openapi.json")
    def document() -> Response:
        return Response(encoded(root()), mimetype="application/json")

    @pages.get("/docs")
    def page() -> Response:
        return Response(_PAGE, mimetype="text/html", headers={"Content-Security-Policy": _POLICY})

    @pages.get("/docs/start.js")
    def start() -> Response:
        return Response(_START, mimetype="text/javascript")

    @pages.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js', 'favicon-32x32.png'):name>")
    def asset(name: str) -> Response:
        return send_from_directory(str(files("flask_swagger_ui") / "dist"), name, max_age=3600)

    return pages
