"""Logs are JSON lines on standard error, the libraries' included."""

import logging
import sys
from contextlib import suppress
from contextvars import ContextVar

import structlog
from structlog.typing import EventDict

from piepmatz_api.settings import Settings

#: Every line that is logged while a request is served carries it.
request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_requests = structlog.wrap_logger(None, cache_logger_on_first_use=True)


class _StandardError:
    """As structlog's `WriteLogger`, but a full disk does not turn a stored move into an error."""

    def msg(self, line: str) -> None:
        with suppress(OSError):
            sys.stderr.write(f"{line}\n")

    debug = info = warning = error = critical = msg


def configure_logging(settings: Settings) -> None:
    """structlog writes its own lines, and formats those that come through `logging`."""
    shared: list[structlog.typing.Processor] = [
        _add_request_id,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", utc=True),
        structlog.processors.format_exc_info,
    ]
    render = structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[*shared, render],
        logger_factory=lambda *_: _StandardError(),
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
    )
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=render, foreign_pre_chain=shared))
    logging.basicConfig(level=settings.log_level.upper(), handlers=[handler], force=True)
    logging.getLogger("alembic").setLevel(logging.WARNING)


def log_request(id: str, method: str, route: str, status: int, seconds: float, game_id: object) -> None:
    """Names the route's pattern and not the URL, which may hold a code."""
    _requests.info(
        "request",
        request_id=id,
        method=method,
        route=route,
        status=status,
        ms=round(1000 * seconds, 1),
        game_id=game_id and str(game_id),
    )


def _add_request_id(_logger: object, _method: str, line: EventDict) -> EventDict:
    if found := request_id.get():
        line["request_id"] = found
    return line
