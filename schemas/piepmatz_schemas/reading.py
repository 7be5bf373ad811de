"""From bytes to checked values: the one place where JSON from outside is read."""

import json
from collections.abc import Iterator
from typing import Any, NoReturn

from marshmallow import Schema, ValidationError

from piepmatz_engine.refusals import Refusal

_MAX_ERRORS = 20
_MAX_FIELD_NAME = 80


class MalformedRequest(Refusal):
    code = "malformed_request"


class InvalidRequest(Refusal):
    code = "invalid_request"

    def __init__(self, errors: dict[str, list[str]]) -> None:
        super().__init__("; ".join(f"{field} {' and '.join(faults)}" for field, faults in errors.items()))
        self.errors = errors


def parse_json(data: bytes, charset: str | None = None) -> Any:
    """Takes UTF-8, -16 and -32 with or without a BOM, and falls back on the `charset` that was declared."""
    try:
        return _DECODER.decode(_decode(data, charset))
    except json.JSONDecodeError as error:
        raise MalformedRequest(
            f"this is not JSON: {error.msg} (line {error.lineno}, column {error.colno})"
        ) from None
    except RecursionError:
        raise MalformedRequest("the JSON is nested too deeply") from None
    except ValueError:
        raise MalformedRequest("the JSON holds a number with too many digits") from None


def load(schema: Schema, data: object) -> Any:
    """`null` is how some SDKs write a body that was never set."""
    try:
        return schema.load({} if data is None else data)  # type: ignore[arg-type]
    except ValidationError as error:
        raise InvalidRequest(dict(list(_by_field(error.messages))[:_MAX_ERRORS])) from None


def _decode(data: bytes, charset: str | None) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        if charset and charset.lower() in ("iso-8859-1", "latin1", "windows-1252"):
            return data.decode("cp1252", "replace")
        raise MalformedRequest("the text is not valid UTF-8; encode it so") from None


def _no_constants(name: str) -> NoReturn:
    raise MalformedRequest(f"this is not JSON, which has no {name}")


_DECODER = json.JSONDecoder(parse_constant=_no_constants)


def _by_field(messages: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, list[str]]]:
    if not isinstance(messages, dict):
        yield ".".join(path) or "body", list(messages)
        return
    for key, inner in messages.items():
        # The name of an unknown field is the sender's text, of any length and perhaps not even Unicode.
        name = str(key)[:_MAX_FIELD_NAME].encode("utf-8", "replace").decode()
        yield from _by_field(inner, path if key == "_schema" else (*path, name))
