"""A small and a large database each have a server, and they take turns request by request.

The small one has just enough to fill each page, so that both give equally long responses. In the large one
the open seeks have the terms of the measured ones, which is the worst case. No worker runs, or it would
match them.
"""

import asyncio
import itertools
import random
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack

import click
from tqdm import tqdm

from benchmarks.growth.filling import PAGE, Size, fill
from benchmarks.load.http import Client
from benchmarks.load.measuring import NO_LIMITS, durable_postgres, new_database
from benchmarks.load.scripts import make_script, send_move, start_game
from piepmatz_api.core.db.pool import connect
from tests.support.server import Server

#: A profile's page draws the last 100 games.
SMALL = Size(players=PAGE + 1, games=100, own_games=100, unpacked=0, open_seeks=0)
SCRIPT = make_script(0)
SEEK = {"players": 2, "turn_seconds": 86400, "rated": True}
READS = {
    "A state": "{game}/state",
    "My games": f"/v1/me/games?limit={PAGE}",
    "My changes": "/v1/me/changes?cursor={cursor}",
    "The public games": f"/v1/games?limit={PAGE}",
    "The same, filtered": f"/v1/games?limit={PAGE}&players=2&rules=basic",
    "Recent opponents": f"/v1/me/opponents?limit={PAGE}",
    "A search for players": f"/v1/players?q=jay&limit={PAGE}",
    "A profile": "/v1/players/{me}",
    "The leaderboard": f"/v1/leaderboard?limit={PAGE}",
    "Who is seeking": "/v1/seeks",
    "The start page": f"/?limit={PAGE}",
    "A profile's page": "/players/{me}",
}
_BYTES_A_ROW = """
    SELECT relname, pg_total_relation_size(oid) / reltuples FROM pg_class
    WHERE relname IN ('packed_logs', 'games', 'seats', 'rating_changes')
"""


@click.command(context_settings={"show_default": True})
@click.option("--players", default=100_000, help="In the large database, as are the next four.")
@click.option("--games", default=100_000)
@click.option("--own-games", default=5000, help="Those of the player who asks.")
@click.option("--unpacked", default=1000, help="The games whose events are still rows.")
@click.option("--open-seeks", default=10_000)
@click.option("--rounds", default=100, help="How often each request is timed.")
def main(rounds, **large):
    with durable_postgres(max_wal_size="4GB") as cluster, ExitStack() as stack:
        nodes = []
        for name, size in {"small": SMALL, "large": Size(**large)}.items():
            url = new_database(cluster, name)
            server = stack.enter_context(Server(NO_LIMITS | {"DATABASE_URL": url}, "--no-worker"))
            nodes.append((server.port, asyncio.run(fill(server, size))))
        with connect(url) as connection:
            sizes = ", ".join(f"{table} {size:,.0f}" for table, size in connection.execute(_BYTES_A_ROW))
        times = asyncio.run(_measure(nodes, rounds))
    print(f"bytes a row in the large one, indexes included: {sizes}\n")
    print("| | small | large | ratio |\n" + "| --- " * 4 + "|")
    for request, by_node in times.items():
        small_ms, large_ms = (1000 * statistics.median(each) for each in (by_node[0], by_node[1]))
        print(f"| {request} | {small_ms:.1f} ms | {large_ms:.1f} ms | {large_ms / small_ms:.2f} |")


async def _measure(nodes, rounds):
    times = defaultdict(lambda: defaultdict(list))
    askers, rng = [_requests(*node, rounds) for node in nodes], random.Random(0)
    for _ in tqdm(range(rounds * (len(READS) + 2)), "measuring", disable=None):
        for number in rng.sample((0, 1), 2):  # so that neither gains by coming second
            request, seconds = await anext(askers[number])
            times[request][number].append(seconds)
    return times


async def _requests(port, veteran, rounds):
    """Makes one timed request after another, and yields each one's name and seconds."""
    client = await Client.connect(port)
    tokens, cursor = [veteran.token, await client.sign_up()], None
    for move in itertools.islice(itertools.cycle(SCRIPT.moves), rounds):
        if move is SCRIPT.moves[0]:
            game = await start_game(client, tokens, SCRIPT)
        cursor = await _up_to_date(client, veteran.token, cursor)
        yield "A move", await _timed(send_move, client, game, tokens, move)
        for request, path in READS.items():
            address = path.format(game=game, cursor=cursor, me=veteran.id)
            yield request, await _timed(client.send, "GET", address, veteran.token)
        yield "A matching seek", await _timed_seek(client)


async def _timed(send, *arguments):
    sent = time.perf_counter()
    await send(*arguments)
    return time.perf_counter() - sent


async def _timed_seek(client):
    """A seek that finds nobody is the partner of the next."""
    while True:
        token = await client.sign_up()
        sent = time.perf_counter()
        if (await client.call("POST", "/v1/seeks", token, SEEK))["status"] == "matched":
            return time.perf_counter() - sent


async def _up_to_date(client, token, cursor):
    """The cursor of a device that has seen all changes."""
    while True:
        page = await client.call(
            "GET", "/v1/me/changes?limit=1000" + (f"&cursor={cursor}" if cursor else ""), token
        )
        cursor = page["next"]
        if not page["more"]:
            return cursor


if __name__ == "__main__":
    main()
