"""What keeps other sites from acting or reading in a visitor's name."""

import hmac
from collections.abc import Callable
from typing import Any, TypeVar

from flask import Response, current_app, request
from werkzeug.exceptions import Forbidden

from piepmatz_api.web.visitor import visitor

View = TypeVar("View", bound=Callable[..., Any])

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # some addresses hold a code
    "X-Content-Type-Options": "nosniff",
    # The back button then loads the table as it is, and a shared computer keeps nobody's hand.
    "Cache-Control": "private, no-store",
}
_open_views: set[object] = set()


class ForeignForm(Forbidden):
    """It came from another site, or from a page that was made before the visitor signed in or out."""


def needs_no_proof(view: View) -> View:
    """For a POST whose address is all the authority that it uses."""
    _open_views.add(view)
    return view


def check_form() -> None:
    if request.method != "POST" or current_app.view_functions[str(request.endpoint)] in _open_views:
        return
    from_here = request.headers.get("Sec-Fetch-Site", "same-origin") in ("same-origin", "none")
    if not from_here or not hmac.compare_digest(
        request.form.get("proof", "").encode(), visitor().proof.encode()
    ):
        raise ForeignForm


def protect(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
