"""`/v1/server`: what an app asks first."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from piepmatz_api.core.context import Context
from piepmatz_api.features.accounts import relying_party
from piepmatz_api.features.accounts.callers import Caller
from piepmatz_api.features.admin import legal, notices
from piepmatz_api.features.alerts import push
from piepmatz_api.features.limits import rates
from piepmatz_api.features.matchmaking import seeking
from piepmatz_api.features.social import blocking, following
from piepmatz_api.http.language import negotiate
from piepmatz_api.http.operations import Resource
from piepmatz_api.http.requests import MAX_BODY_BYTES
from piepmatz_api.http.sub_path import full_url
from piepmatz_api.settings import Settings
from piepmatz_schemas.chat import MAX_MESSAGE_LENGTH
from piepmatz_schemas.input_fields import MAX_NAME_LENGTH
from piepmatz_schemas.names import LANGUAGES
from piepmatz_schemas.queries import MAX_WAIT_SECONDS
from piepmatz_schemas.server import SERVER_EXAMPLE, ServerInfoSchema
from piepmatz_schemas.tournaments import MAX_OPEN_TOURNAMENTS, MAX_TOURNAMENT_PLAYERS

resource = Resource("server", "What this server offers.")

#: Each feature that an app may want to ask about, and whether it is on. A new feature is one more line.
FEATURES: dict[str, Callable[[Settings], object]] = {
    "chat": lambda _: True,
    "daily": lambda _: True,
    "email": lambda settings: settings.smtp_url,
    "passkeys": lambda settings: settings.public_url and relying_party.host_of(settings),
    "people": lambda _: True,
    "push_relay": lambda settings: settings.operator_webhook_url,
    "ratings": lambda _: True,
    "reviews": lambda _: True,
    "seeks": lambda _: True,
    "tournaments": lambda _: True,
    "webhooks": lambda _: True,
}
_VERSION = version("piepmatz")


@resource.route("GET", "/server", token="none", response=ServerInfoSchema, example=SERVER_EXAMPLE)
def get_server(ctx: Context, caller: Caller) -> dict[str, Any]:
    """Describe this server

    Read it when your app starts. The `notice` is in the language of `Accept-Language`, if there is one.
    """
    settings, pages = ctx.settings, legal.available(ctx.settings)
    return {
        "name": settings.server_name,
        "version": _VERSION,
        "time": ctx.now(),
        "signup": settings.signup,
        "languages": LANGUAGES,
        "limits": {
            "open_games": settings.max_open_games,
            "open_seeks": seeking.MOST_OPEN,
            "tokens": settings.max_tokens,
            "webhooks": settings.max_webhooks,
            "following": following.MOST_FOLLOWS,
            "blocks": blocking.MOST_BLOCKS,
            "streams": settings.max_streams,
            "requests_per_minute": rates.BY_PLAYER.amount if settings.rate_limits else None,
            "body_bytes": MAX_BODY_BYTES,
            "name_length": MAX_NAME_LENGTH,
            "message_length": MAX_MESSAGE_LENGTH,
            "open_tournaments": MAX_OPEN_TOURNAMENTS,
            "tournament_players": MAX_TOURNAMENT_PLAYERS,
            "wait_seconds": MAX_WAIT_SECONDS,
        },
        "features": sorted(
            {name for name, is_on in FEATURES.items() if is_on(settings)}.union(push.services(settings))
        ),
        "links": {page: full_url(f"/{page}") if page in pages else None for page in legal.PAGES},
        "notice": notices.notice_in(ctx, negotiate()),
        "minimum_app_version": settings.minimum_app_version,
        "web_push_key": push.web_push_key(ctx),
    }
