"""An operation's part of the OpenAPI document."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

from flask_smorest import Blueprint

from piepmatz_api.http.declaration import Operation
from piepmatz_api.http.operations import Resource
from piepmatz_schemas.problems import PROBLEMS, ProblemSchema, problem
from piepmatz_schemas.queries import KeyHeadersSchema, TagHeadersSchema

_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "required": [{"token": []}],
    "optional": [{"token": []}, {}],
    "none": [],
}


def header(description: str, kind: str = "string") -> dict[str, Any]:
    return {"description": description, "schema": {"type": kind}}


def blueprint_of(resource: Resource) -> Blueprint:
    """The resource as flask-smorest would have it. Only the documentation is read from it."""
    name, prefix = resource.blueprint.name, resource.blueprint.url_prefix
    blueprint = Blueprint(name, __name__, url_prefix=prefix, description=resource.description)
    for operation, view in resource.operations:
        documented = _document(blueprint, operation, view)
        blueprint.add_url_rule(operation.path, view.__name__, documented, methods=[operation.method])
    return blueprint


def _document(blueprint: Blueprint, operation: Operation, view: Callable[..., Any]) -> Callable[..., Any]:
    """An empty function with flask-smorest's decorators on it."""

    @wraps(view)
    def documented() -> None: ...

    decorators = [_success(blueprint, operation)]
    if operation.may_exist:
        existing = {"schema": operation.response, "example": operation.example, "success": True}
        decorators.append(blueprint.alt_response(200, description="It was there already.", **existing))
    if operation.pending_example:
        pending = {"schema": operation.response, "example": operation.pending_example, "success": True}
        decorators.append(blueprint.alt_response(202, description="It is not ready. Ask again.", **pending))
    if operation.etag:
        decorators.append(blueprint.alt_response(304, description="It has not changed.", success=True))
    decorators += [
        _failure(blueprint, status, codes) for status, codes in _codes_by_status(operation).items()
    ]
    decorators += _arguments(blueprint, operation)
    first, *others = view.__name__.split("_")
    name = first + "".join(map(str.title, others))
    decorators.append(blueprint.doc(operationId=name, security=_SECURITY[operation.token]))
    decorators.append(blueprint.doc(**operation.more_doc or {}))
    decorated: Callable[..., Any] = documented
    for decorate in decorators:
        decorated = decorate(decorated)
    return decorated


def _success(blueprint: Blueprint, operation: Operation) -> Any:
    headers = {}
    if operation.takes_key:
        headers["Idempotency-Replayed"] = header("`true` if this repeats the response to an earlier request.")
    if operation.etag:
        headers["ETag"] = header("Send it as `If-None-Match` next time.")
    return blueprint.response(
        operation.status,
        {"type": "string"} if operation.media_type else operation.response,
        content_type=operation.media_type,
        example=operation.example,
        headers=headers or None,
    )


def _arguments(blueprint: Blueprint, operation: Operation) -> Iterator[Any]:
    if operation.query:
        yield blueprint.arguments(operation.query, location="query")
    for schema in (
        operation.takes_key and KeyHeadersSchema,
        operation.etag and TagHeadersSchema,
        operation.headers,
    ):
        if schema:
            yield blueprint.arguments(schema, location="headers")
    if operation.body:
        required = any(field.required for field in operation.body().fields.values())
        yield blueprint.arguments(operation.body, required=required, example=operation.example_body)


def _failure(blueprint: Blueprint, status: int, codes: list[str]) -> Any:
    retry = {"Retry-After": header("The seconds to wait.", "integer")} if status in (429, 503) else None
    return blueprint.alt_response(
        status,
        schema=ProblemSchema,
        content_type="application/problem+json",
        description=" ".join(f"`{code}`: {PROBLEMS[code].meaning}" for code in codes),
        example=problem(codes[0], PROBLEMS[codes[0]].meaning),
        headers=retry,
    )


def _codes_by_status(operation: Operation) -> dict[int, list[str]]:
    codes = {*operation.errors, "malformed_request", "rate_limited", "internal_error", "unavailable"}
    if operation.token != "none":
        codes |= {"unauthenticated", "suspended"}
    if "<" in operation.path:
        codes.add("not_found")
    if operation.body or operation.method == "POST":
        codes |= {"too_large", "invalid_request"}
    if operation.query or operation.headers:
        codes.add("invalid_request")
    if operation.takes_key:
        codes.add("idempotency_key_reused")
    by_status: dict[int, list[str]] = {}
    for code, kind in PROBLEMS.items():
        if code in codes:
            by_status.setdefault(kind.status, []).append(code)
    return by_status
