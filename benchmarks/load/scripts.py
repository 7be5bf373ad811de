"""Whole games for two, worked out beforehand, so that a client spends its time on nothing but moves."""

import random
import secrets
from typing import NamedTuple

import msgspec

from piepmatz_engine import legal_moves, make_move, new_game

_LOBBY_EVENTS = 3  # created, and two joined


class Script(NamedTuple):
    secret: str
    #: The seat that moves, and the body of its request.
    moves: list[tuple[int, bytes]]


def make_script(seed):
    rng = random.Random(seed)
    secret = rng.randbytes(32)
    game, events = new_game(secret, 2)
    version, moves = _LOBBY_EVENTS + len(events), []
    while game.waiting_for:
        seat = game.waiting_for[0]
        move = rng.choice(legal_moves(game, seat))
        moves.append((seat, msgspec.json.encode({"expected_version": version, "moves": [move]})))
        game, events = make_move(game, seat, move)
        version += len(events)
    return Script(secret.hex(), moves)


async def start_game(client, tokens, script, **terms):
    """Returns the game's path."""
    game = await client.call(
        "POST", "/v1/games", tokens[0], {"players": 2, "deal_secret": script.secret, **terms}
    )
    invitation = {"invite_code": game["invite_code"], "accept_fixed_deal": True}
    await client.call("POST", "/v1/games/join", tokens[1], invitation)
    return f"/v1/games/{game['id']}"


def send_move(client, path, tokens, move):
    seat, body = move
    return client.send("POST", f"{path}/moves", tokens[seat], body, key=secrets.token_hex(18))
