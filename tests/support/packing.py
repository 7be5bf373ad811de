"""Comparing a game before and after its log is packed."""

import re

from tests.support.pages import TOKEN_COOKIE

_OF_A_GAME = ("", "/state", "/state?at=2", "/state?at=9&reveal=true", "/record", "/ratings", "/stream")
_OF_ITS_EVENTS = ("/events?limit=1000", "/events?after=1&limit=1", "/events?after=20&limit=30")
_PAGES = ("", "/replay", "/replay?step=3")
_RANDOM = re.compile(rb'"request_id":"\w+"|name="nonce" value="\w+"')


def stored_rows(sql):
    """The numbers of events' rows and of packs."""
    return sql("SELECT (SELECT count(*) FROM events), (SELECT count(*) FROM packed_logs)")[0]


def all_that_is_read(caller, game_ids):
    """The responses about these games, which must be over, and the caller's lists and export."""
    paths = [f"/v1/games/{each}{path}" for each in game_ids for path in (*_OF_A_GAME, *_OF_ITS_EVENTS)]
    responses = {
        path: caller.request("GET", path) for path in (*paths, "/v1/games", "/v1/me/games", "/v1/me/export")
    }
    cookie = {"Cookie": f"{TOKEN_COOKIE}={caller.token}"} if caller.token else {}
    for path in (f"/games/{each}{page}" for each in game_ids for page in _PAGES):
        responses[path] = caller.client.get(path, headers=cookie)
    assert not any(each.is_server_error for each in responses.values())
    return {
        path: (each.status_code, each.headers.get("ETag"), _RANDOM.sub(b"", each.content))
        for path, each in responses.items()
    }
