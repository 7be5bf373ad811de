"""Declaring a route once, for both the running server and the OpenAPI document."""

import hashlib
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

import flask
import msgspec
from flask import Blueprint, Flask, Request, Response

from piepmatz_api.core.context import Context
from piepmatz_api.core.receipts import Key
from piepmatz_api.features.accounts.callers import Caller, identify, no_such_token
from piepmatz_api.features.accounts.tokens import note_use
from piepmatz_api.http import requests
from piepmatz_api.http.declaration import Operation
from piepmatz_schemas.base import Input
from piepmatz_schemas.reading import InvalidRequest, MalformedRequest

View = TypeVar("View", bound=Callable[..., Any])


class Existing(NamedTuple):
    """See `Operation.may_exist`."""

    result: object


class Pending(NamedTuple):
    """See `Operation.pending_example`."""

    result: object


def context_of(app: Flask = flask.current_app) -> Context:
    ctx: Context = app.extensions["piepmatz"]
    return ctx


class Resource:
    """A blueprint whose routes are operations."""

    def __init__(self, name: str, description: str, prefix: str = "/v1") -> None:
        self.blueprint = Blueprint(name, __name__, url_prefix=prefix)
        self.description = description
        self.operations: list[tuple[Operation, Callable[..., Any]]] = []

    def route(self, method: str, path: str, **details: Any) -> Callable[[View], View]:
        """The function's name is the `operationId`, and its docstring the summary and the description."""
        operation = Operation(method, path, **details)

        def register(view: View) -> View:
            self.blueprint.add_url_rule(path, view.__name__, _handler(operation, view), methods=[method])
            self.operations.append((operation, view))
            return view

        return register


def _handler(operation: Operation, view: Callable[..., Any]) -> Callable[..., Response]:
    body, query, output = (
        kind() if kind else None for kind in (operation.body, operation.query, operation.response)
    )

    if body is None and operation.method == "POST":
        body = Input()  # a field that it would ignore is refused
    headers = operation.headers() if operation.headers else None

    def handle(**path: UUID | str) -> Response:
        ctx, request = context_of(), requests.current()
        token = None if operation.token == "none" else requests.bearer_token(request)
        if token is None and operation.token == "required":
            raise no_such_token(Caller())
        arguments: dict[str, Any] = {name: str(value) for name, value in path.items()}
        try:
            if query:
                arguments |= requests.read_query(request, query)
            if headers:
                arguments |= requests.read_headers(request, headers)
            if body:
                arguments |= requests.read_body(request, body)
            key = requests.idempotency_key(request) if operation.takes_key else None
        except (MalformedRequest, InvalidRequest):
            if token is not None:
                identify(ctx, Caller.with_token(token))  # a bad token is the first thing to report
            raise
        keyed = None if key is None else Key(key, requests.fingerprint(view.__name__, arguments))
        result = view(ctx, caller := Caller.with_token(token, keyed), **arguments)
        note_use(ctx, caller)
        if isinstance(result, Response):
            return result
        status = operation.status
        if isinstance(result, Existing):
            status, result = 200, result.result
        elif isinstance(result, Pending):
            status, result = 202, result.result
        data = msgspec.json.encode(output.dump(result)) if output else b""
        return _respond(
            operation,
            request,
            status,
            data,
            [("Idempotency-Replayed", "true")] * bool(keyed and keyed.replayed),
        )

    return handle


def _respond(
    operation: Operation, request: Request, status: int, data: bytes, headers: list[tuple[str, str]]
) -> Response:
    if not operation.etag:
        headers.append(("Cache-Control", "private, no-store"))
        return _response(data, status, headers)
    # A hash of the body changes with everything in it, and with nothing that the viewer cannot see.
    tag = hashlib.blake2b(data, digest_size=16).hexdigest()
    headers += [("Cache-Control", "private, no-cache"), ("Vary", "Authorization"), ("ETag", f'W/"{tag}"')]
    if request.if_none_match.contains_weak(tag):
        return _response(b"", 304, headers)
    return _response(data, status, headers)


def _response(data: bytes, status: int, headers: list[tuple[str, str]]) -> Response:
    response = Response(data, status, headers, content_type="application/json")
    if not data:
        del response.headers["Content-Type"]
    return response
