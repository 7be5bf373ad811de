"""What a route declares about itself, for both the running server and the OpenAPI document."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from marshmallow import Schema


@dataclass(frozen=True)
class Operation:
    """A view gets the context, the caller, and the fields of its path, query, headers and body by name.

    What it returns goes through `response`. Only a stream, which has `media_type`, returns its own response.
    """

    method: str
    path: str
    body: type[Schema] | None = None
    query: type[Schema] | None = None
    headers: type[Schema] | None = None
    response: type[Schema] | None = None
    status: int = 200
    #: What it creates may be there already. The view then returns that as `Existing`, and the status is 200.
    may_exist: bool = False
    #: The example of its 202, if it has one. The view returns that as `Pending`, in the same schema.
    pending_example: object = None
    token: Literal["required", "optional", "none"] = "required"
    #: The codes that it can give beyond those that follow from the fields here.
    errors: tuple[str, ...] = ()
    #: A response that holds a secret must not be stored, so its request takes no idempotency key.
    secret: bool = False
    #: It hands out a token to a caller who has none, and derives it from the idempotency key.
    signs_in: bool = False
    etag: bool = False
    media_type: str | None = None
    example_body: Mapping[str, Any] | None = None
    example: object = None
    #: Merged into the operation's part of the document.
    more_doc: Mapping[str, Any] | None = None

    @property
    def takes_key(self) -> bool:
        return self.signs_in or (self.method == "POST" and self.token != "none" and not self.secret)
