"""What every request goes through, for the API and the pages alike: its id, its limits, its log line."""

import random
import re
import socket
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.wsgi import ClosingIterator

from piepmatz_api.core import logs, metrics
from piepmatz_api.features.accounts.callers import find_owner
from piepmatz_api.features.limits.admission import Admission
from piepmatz_api.features.limits.request_state import RequestState, TimeLimit, current_request
from piepmatz_api.http import requests
from piepmatz_api.http.operations import context_of
from piepmatz_api.http.proxies import apply_forwarded_headers, network_of

_REQUEST_ID = re.compile(r"[\w.:-]{1,64}", re.ASCII)
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))
# A busy server must still say that it is alive, and one page asks for dozens of pictures.
_UNLIMITED = ("/healthz", "/readyz", "/metrics", "/static/")


class _NoTimeLimit:
    def start(self) -> None: ...

    def stop(self) -> None: ...


class RequestMiddleware:
    """WSGI middleware, because a stream outlives Flask's request."""

    def __init__(self, app: WSGIApplication, admission: Admission) -> None:
        self._app = app
        self._admission = admission
        self._proxies = admission.settings.trusted_proxies
        #: Only the server that runs the app knows how to interrupt a request, so it sets this.
        self.new_time_limit: Callable[[], TimeLimit] = _NoTimeLimit

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if self._proxies:
            apply_forwarded_headers(environ, self._proxies)
        state = RequestState(
            _request_id(environ),
            network_of(environ.get("REMOTE_ADDR", "")),
            self._admission,
            self.new_time_limit(),
            partial(_has_hung_up, environ.get("gunicorn.socket")),
        )

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            state.status = int(status[:3])
            return start_response(status, [*headers, ("X-Request-Id", state.id)], exc_info)

        finish = partial(self._finish, state, environ["REQUEST_METHOD"], time.perf_counter())
        resets = current_request.set(state), logs.request_id.set(state.id)
        state.time_limit.start()
        try:
            body = self._app(environ, start)
        except BaseException:
            finish()
            raise
        finally:
            state.time_limit.stop()
            current_request.reset(resets[0])
            logs.request_id.reset(resets[1])
        if state.waits:
            return ClosingIterator(body, finish)
        finish()
        return body

    def _finish(self, state: RequestState, method: str, began: float) -> None:
        self._admission.release(state)
        seconds = time.perf_counter() - began
        method = method if method in _METHODS else "other"
        count, duration = metrics.of_requests(method, state.route, state.status)
        count.inc()
        if not state.waits:
            duration.observe(seconds)
        logs.log_request(state.id, method, state.route, state.status, seconds, state.game_id)


def install(app: Flask, token_in_cookie: Callable[[], str | None]) -> None:
    """`token_in_cookie` lets a signed-in browser be counted as its player, and not as its address."""
    admission = Admission(context_of(app), find_owner)
    app.wsgi_app = app.extensions["middleware"] = RequestMiddleware(app.wsgi_app, admission)  # type: ignore[method-assign]

    # Inside Flask, so that a refusal becomes a problem document or a page like any other.
    def admit() -> None:
        if (state := current_request.get()) is None:
            return
        request = requests.current()
        if request.url_rule and request.view_args is not None:
            state.route, state.game_id = request.url_rule.rule, request.view_args.get("game_id")
        if not request.path.startswith(_UNLIMITED):
            if admission.settings.rate_limits:
                admission.check_rate(state, _claimed_token(request.environ) or token_in_cookie())
            admission.admit(state)
            if state.player_id and 0 < (request.content_length or 0) <= requests.MAX_BODY_BYTES:
                # Read it first, so that an upload that has stalled does not block the player's retry.
                request.get_data()
            admission.wait_for_turn(state)

    app.before_request_funcs.setdefault(None, []).insert(0, admit)


def _claimed_token(environ: WSGIEnvironment) -> str | None:
    header: str = environ.get("HTTP_AUTHORIZATION", "")
    return header.split()[-1] if header.strip() else None


def _request_id(environ: WSGIEnvironment) -> str:
    """Keeps the id that a proxy or a client sent, so that their logs can be matched with ours."""
    given: str | None = environ.get("HTTP_X_REQUEST_ID")
    return given if given and _REQUEST_ID.fullmatch(given) else random.randbytes(8).hex()


def _has_hung_up(connection: socket.socket | None) -> bool:
    """Peeks at another request's socket. `select` would yield to that request, which might close it."""
    if connection is None:
        return False
    timeout = connection.gettimeout()
    try:
        connection.settimeout(0)
        try:
            return not connection.recv(1, socket.MSG_PEEK)
        finally:
            connection.settimeout(timeout)
    except BlockingIOError:
        return False
    except OSError:
        return True
