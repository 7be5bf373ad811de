"""What is asked of an SDK in any language."""

import re

from tests.clients import apps
from tests.clients.proxies import NEW_CODE, NEW_EVENT, Future, Proxy
from tests.support.api import Caller, ok
from tests.support.contract import document


def play_example(language, server, api, proxy=None):
    """Holds its last line to the game's record. Returns its other lines, its player and that record."""
    proxy = proxy or Proxy()
    with proxy.before(server.url) as url:
        *lines, last = apps.run(apps.EXAMPLES[language], url)

    game_id, *totals = re.fullmatch(r"Game (\S+) ended (\d+) to (\d+)", last).groups()
    player = Caller(api.client, proxy.seen[-1].request.headers["Authorization"].removeprefix("Bearer "))
    record = ok(player.get(f"/v1/games/{game_id}/record"))
    assert [str(score["total"]) for score in record["result"]["scores"]] == totals
    return lines, player, record


def read_news(language, server, api):
    """Holds it to passing on a new event type and a new error code, and returns what else it printed."""
    game = api.sign_up().create(visibility="public")
    with Future().before(server.url) as url:
        event_type, code, *more = apps.run(apps.OLD_CLIENTS[language], url, game["id"])

    assert (event_type, code) == (NEW_EVENT, NEW_CODE)
    return more


def unkeyed_posts():
    """The paths whose POST takes no idempotency key, but for signing up."""
    posts = {path: item["post"] for path, item in document()["paths"].items() if "post" in item}
    keyed = {path for path, post in posts.items() if "Idempotency-Key" in str(post.get("parameters"))}
    return sorted(posts.keys() - keyed - {"/v1/players"})
