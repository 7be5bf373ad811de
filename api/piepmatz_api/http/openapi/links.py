"""The document's links: where a response leads, for readers and for tools that walk the API.

None has a `requestBody`, as OpenAPI Generator refuses a whole document for one that is an object.
"""

from typing import Any

_GAME = {"game_id": "$response.body#/id"}
_SAME_GAME = {"game_id": "$request.path.game_id"}
_WEBHOOK = {"webhook_id": "$response.body#/id"}
_TOURNAMENT = {"tournament_id": "$response.body#/id"}
_IN_LOBBY = dict.fromkeys(("getGame", "joinGame", "leaveGame", "fillWithBots"), _GAME)
_AT_TABLE = dict.fromkeys(
    (
        "makeMoves",
        "getState",
        "listEvents",
        "streamEvents",
        "listPreviews",
        "getHint",
        "resign",
        "reclaimSeat",
        "sendMessage",
        "listMessages",
        "getChat",
        "updateChat",
    ),
    _GAME,
)

_LINKS: dict[str, dict[str, dict[str, str]]] = {
    "createToken": {"revokeToken": {"token_id": "$response.body#/id"}},
    "createWebhook": dict.fromkeys(("sendTestCall", "listDeliveries", "deleteWebhook"), _WEBHOOK),
    "createSeek": {name: {"seek_id": "$response.body#/id"} for name in ("getSeek", "cancelSeek")},
    "getMe": {name: {"player_id": "$response.body#/id"} for name in ("getProfile", "listRatingHistory")},
    "createTournament": dict.fromkeys(
        ("getTournament", "joinTournament", "startTournament", "listStandings", "listTournamentTables"),
        _TOURNAMENT,
    ),
    "createGame": _IN_LOBBY | _AT_TABLE,
    "playDaily": _AT_TABLE,
    "fillWithBots": _AT_TABLE,
    "joinByCode": _AT_TABLE,
    "joinGame": _AT_TABLE,
    "getState": dict.fromkeys(("makeMoves", "getRecord", "getReview", "listGameRatings", "rematch"), _GAME),
    "makeMoves": dict.fromkeys(("makeMoves", "getState", "listEvents"), _SAME_GAME),
    "rematch": _IN_LOBBY,
}


def links_from(operation_id: str) -> dict[str, dict[str, Any]]:
    links = _LINKS.get(operation_id, {})
    return {target: {"operationId": target, "parameters": dict(links[target])} for target in links}
