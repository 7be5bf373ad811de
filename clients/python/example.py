"""Plays a game against a bot: python example.py [URL]"""

import random
import sys

from piepmatz_client import Client, follow, ok
from piepmatz_client.generated.api.games import get_state
from piepmatz_client.generated.api.lobby import create_game
from piepmatz_client.generated.api.play import make_moves
from piepmatz_client.generated.api.players import create_player
from piepmatz_client.generated.models import Moves, NewGame, NewPlayer

with Client(sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000") as client:
    client.token = ok(create_player.sync(client=client, body=NewPlayer(name="Wren"))).token
    state = ok(create_game.sync(client=client, body=NewGame(players=2, bots=["easy"])))

    for event in follow(client, state.id):
        print(event.version, event.type_, event.card or "")
        if event.version > state.version:
            state = ok(get_state.sync(state.id, client=client))
        # The state lists the legal moves, so this needs no rules.
        while state.legal_moves:
            moves = Moves(expected_version=state.version, moves=[random.choice(state.legal_moves)])
            state = ok(make_moves.sync(state.id, client=client, body=moves)).state

assert state.result
print(f"Game {state.id} ended", " to ".join(str(score.total) for score in state.result.scores))
