"""The least that a move could cost on this stack: one indexed read, one committed insert, 2 KB of JSON."""

import atexit
import os

from flask import Flask, jsonify, request
from psycopg.types.json import Jsonb
from psycopg_pool import ConnectionPool

app = Flask(__name__)
pool = ConnectionPool(os.environ["DATABASE_URL"], min_size=10, kwargs={"autocommit": True}, open=True)

atexit.register(pool.close)
CARDS = [{"card": "sparrow-f4", "place": place} for place in range(62)]


@app.post("/games/<int:game>/moves")
def move(game):
    with pool.connection() as connection:
        (name,) = connection.execute("SELECT name FROM games WHERE id = %s", (game,)).fetchone()
        connection.execute(
            "INSERT INTO moves (game, data) VALUES (%s, %s)", (game, Jsonb(request.get_json()))
        )
    return jsonify(name=name, cards=CARDS)
