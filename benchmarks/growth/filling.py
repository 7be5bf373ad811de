"""A database of any size: one page of games is really played, and SQL copies those.

A copy has the pack and the snapshot of its original, and is older, so the first pages show only originals.
"""

from contextlib import closing
from typing import NamedTuple

from benchmarks.load.http import Client
from benchmarks.load.scripts import make_script, send_move, start_game
from benchmarks.load.stored import context_of, let_a_month_pass
from piepmatz_api.core.db.pool import connect

PAGE = 20


class Size(NamedTuple):
    #: Rated players and finished games, besides those that play.
    players: int
    games: int
    #: How many of the games are those of the player who asks, each against somebody else.
    own_games: int
    #: The events of so many games are still rows.
    unpacked: int
    open_seeks: int


class Veteran(NamedTuple):
    id: str
    token: str


_PREPARE = (
    """CREATE TEMPORARY TABLE originals AS
       SELECT row_number() OVER () - 1 AS number, game_id AS original FROM games""",
    """CREATE TEMPORARY TABLE copies AS
       SELECT n, original, gen_random_uuid() AS id, n * interval '1 minute' + interval '1 day' AS age,
              CASE WHEN n <= %(own_games)s THEN %(me)s::uuid
                   ELSE md5(((n + 1) %% %(players)s + 1)::text)::uuid END AS host,
              md5((n %% %(players)s + 1)::text)::uuid AS guest
       FROM generate_series(1, %(games)s) AS n JOIN originals ON number = n %% %(page)s ORDER BY n DESC""",
    """INSERT INTO events
       SELECT id, version, turn, time, type, data FROM copies JOIN events ON game_id = original
       WHERE n <= %(unpacked)s ORDER BY n, version""",
)
_GAMES = (
    """INSERT INTO packed_logs SELECT id, version, log FROM copies JOIN packed_logs ON game_id = original
       WHERE n > %(unpacked)s""",
    """INSERT INTO games (game_id, version, status, invite_code, lobby_rank, rules, players, rated,
                          player_ids, awaited, created_at, snapshot)
       SELECT id, version, status, upper(left(md5(n::text), 14)), lobby_rank, rules, players, rated,
              ARRAY[host, guest], awaited, created_at - age, snapshot
       FROM copies JOIN games ON game_id = original""",
    """INSERT INTO seats (game_id, player_id, role, status, ended_at)
       SELECT id, unnest(ARRAY[host, guest]), 'seated', 'finished', now() - age FROM copies""",
    """INSERT INTO rating_changes
       SELECT player_id, 'basic', now() - age, id, seat - 1, seat, 1500, 1500 + 20 * random(), 90, n
       FROM copies, unnest(ARRAY[host, guest]) WITH ORDINALITY AS seated (player_id, seat)""",
)
_PLAYERS = (
    """INSERT INTO players (id, name, name_key, recovery_hash, created_at)
       SELECT md5(n::text)::uuid, 'Jay ' || n, 'jay' || n, sha256(n::text::bytea), now()
       FROM generate_series(1, %(players)s) AS n""",
    """INSERT INTO tokens (id, player_id, hash, created_at)
       SELECT gen_random_uuid(), id, recovery_hash, now() FROM players WHERE name LIKE 'Jay%%'""",
    """INSERT INTO ratings
       SELECT id, 'basic', 1200 + 600 * random(), 90, false, 30, now() - random() * interval '25 days'
       FROM players""",
    """INSERT INTO player_totals
       SELECT id, 'basic', 2, 30, 15, 450, 900, 700, 30, 30, 90, gen_random_uuid(), false FROM players
       ON CONFLICT DO NOTHING""",
    """INSERT INTO seeks
       SELECT gen_random_uuid(), player_id, 2, 'basic', 86400, true, rating, now() - interval '1 hour',
              now() + interval '1 day', NULL, now(), 'open'
       FROM ratings WHERE player_id <> %(me)s LIMIT %(open_seeks)s""",
)


async def fill(server, size):
    veteran = await _play_originals(server.port)
    values = size._asdict() | {"me": veteran.id, "page": PAGE}
    with connect(server.environment["DATABASE_URL"], prepare=False) as connection:
        for statement in _PREPARE:
            connection.execute(statement, values)
        with closing(context_of(server)) as ctx:
            let_a_month_pass(ctx)
        for statement in (*_PLAYERS, *_GAMES):
            connection.execute(statement, values)
        connection.execute("VACUUM ANALYZE")  # as autovacuum would have, along the way
        connection.execute("CHECKPOINT")
    return veteran


async def _play_originals(port):
    client = await Client.connect(port)
    me = await client.call("POST", "/v1/players", body={"name": "Wren"})
    for script in map(make_script, range(PAGE)):
        tokens = [me["token"], await client.sign_up("Robin")]
        path = await start_game(client, tokens, script, visibility="public")
        for move in script.moves:
            await send_move(client, path, tokens, move)
    client.close()
    return Veteran(me["id"], me["token"])
