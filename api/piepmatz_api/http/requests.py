"""Reading a request."""

import hashlib
import re
from typing import Any

import flask
import msgspec
from flask import Request
from marshmallow import Schema
from werkzeug.exceptions import RequestEntityTooLarge

from piepmatz_api.core.errors import Unauthenticated
from piepmatz_schemas.reading import InvalidRequest, load, parse_json

MAX_BODY_BYTES = 64 * 1024

_KEY = re.compile("[ -~]{1,255}")


def current() -> Request:
    """The object behind `flask.request`, for code that reads it often: the proxy looks it up each time.

    Flask documents this method, despite its underscore.
    """
    request: Request = flask.request._get_current_object()  # type: ignore[attr-defined]
    return request


def bearer_token(request: Request) -> str | None:
    header: str = request.environ.get("HTTP_AUTHORIZATION", "")
    match header.split():
        case []:
            return None
        case [scheme, token] if scheme.lower() == "bearer":
            return token
    raise Unauthenticated("write the Authorization header as `Bearer TOKEN`")


def idempotency_key(request: Request) -> str | None:
    key: str | None = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None and not _KEY.fullmatch(key):
        raise InvalidRequest({"Idempotency-Key": ["must be 1 to 255 ASCII characters, such as a UUID"]})
    return key


def fingerprint(operation: str, arguments: dict[str, Any]) -> bytes:
    """Of what the request means, so that a retry still matches if it is spelled differently."""
    return hashlib.sha256(msgspec.json.encode((operation, arguments), order="sorted")).digest()


def read_body(request: Request, schema: Schema) -> dict[str, Any]:
    """Whatever its media type, since `curl -d` calls everything a form. No body, or `null`, is `{}`."""
    data = request.get_data(cache=False)
    if len(data) > MAX_BODY_BYTES:
        raise RequestEntityTooLarge
    charset = None if data.isascii() else request.mimetype_params.get("charset")
    parsed = parse_json(data, charset) if data.strip() else None
    body: dict[str, Any] = load(schema, {} if parsed is None else parsed)
    return body


def read_query(request: Request, schema: Schema) -> dict[str, Any]:
    """A parameter with no value counts as left out."""
    query: dict[str, Any] = load(schema, {name: value for name, value in request.args.items() if value})
    return query


def read_headers(request: Request, schema: Schema) -> dict[str, Any]:
    names = (field.data_key or name for name, field in schema.fields.items())
    headers: dict[str, Any] = load(
        schema, {name: value for name in names if (value := request.headers.get(name))}
    )
    return headers
