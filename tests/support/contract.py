"""Holds an answer to `openapi.yaml`. The tests' client does so with every answer that it gets."""

import re
from functools import cache
from pathlib import Path

import jsonschema_rs
import yaml

from piepmatz_api.app import create_app
from piepmatz_api.http.openapi.document import openapi_document
from piepmatz_api.settings import Settings

#: The contract of each release. `released.yaml` is that of 0.1.0.
RELEASES = sorted(Path(__file__).parents[1].glob("contract/released*.yaml"))


@cache
def released(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


@cache
def document():
    return openapi_document(create_app(Settings()))


@cache
def _templates():
    return [(re.compile(re.sub(r"\{\w+\}", "[0-9a-fA-F-]{36}", path)), path) for path in document()["paths"]]


@cache
def _validator(path, method, status, media_type):
    responses = document()["paths"][path][method]["responses"]
    assert status in responses, f"{method} {path} does not document the status {status}"
    if "json" not in media_type:
        return None
    schema = responses[status]["content"][media_type]["schema"]
    return jsonschema_rs.Draft202012Validator(
        schema | {"components": document()["components"]}, validate_formats=True
    )


def check(response):
    method, status = response.request.method.lower(), str(response.status_code)
    path = next(
        (path for pattern, path in _templates() if pattern.fullmatch(response.request.url.path)), None
    )
    if method not in document()["paths"].get(path, ()):
        return
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    if validator := _validator(path, method, status, media_type):
        response.read()
        validator.validate(body := response.json())
        if media_type == "application/problem+json":
            described = document()["paths"][path][method]["responses"][status]["description"]
            assert f"`{body['code']}`" in described, f"{method} {path} does not document {body['code']}"
