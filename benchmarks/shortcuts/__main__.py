"""What each hand-made shortcut is worth: `python -m benchmarks.shortcuts`.

One server runs as it is, and one for each shortcut runs with the library's way in its place. All get the same
moves from the clients of `make bench`, in many short turns, so that the machine's swings hit them alike.
"""

import asyncio
import itertools
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click
import psutil
from tqdm import tqdm

from benchmarks.load.http import Client
from benchmarks.load.measuring import NO_LIMITS, cpu_seconds, durable_postgres, new_database
from benchmarks.load.scripts import send_move, start_game
from benchmarks.moves.contenders import CLIENTS, SCRIPTS, running
from benchmarks.shortcuts.without import SHORTCUTS
from piepmatz_api.core.db.migrate import migrate
from piepmatz_api.core.db.pool import connect
from tests.support.server import free_port

MOVES_A_TURN = 10
WARM_UP_ROUNDS = 2
AS_IT_IS = "none"


@click.command()
@click.option("--rounds", default=40, show_default=True, help="How many turns each server gets.")
@click.argument("names", nargs=-1, type=click.Choice(list(SHORTCUTS)))
def main(rounds, names):
    names = [AS_IT_IS, *(names or SHORTCUTS)]
    with durable_postgres() as cluster, ExitStack() as stack:
        migrate(new_database(cluster, "migrated"))
        urls = [new_database(cluster, name, template="migrated") for name in names]
        with ThreadPoolExecutor(2) as threads:
            servers = dict(zip(names, threads.map(partial(_start, stack), urls, names), strict=True))
        cpu, seconds = asyncio.run(_measure(servers, cluster, rounds))
    moves = rounds * CLIENTS * MOVES_A_TURN
    print("| shortcut removed | CPU µs a move, with PostgreSQL | more | moves/s |\n" + "| --- " * 4 + "|")
    for name in names:
        more = cpu[name] / cpu[AS_IT_IS] - 1
        print(f"| {name} | {1e6 * cpu[name] / moves:.0f} | {more:+.1%} | {moves / seconds[name]:.0f} |")


def _start(stack, url, name):
    port, folder = free_port(), stack.enter_context(tempfile.TemporaryDirectory())
    command = [sys.executable, "-m", "benchmarks.shortcuts.server", port, *{name} - {AS_IT_IS}]
    variables = NO_LIMITS | {"DATABASE_URL": url, "PROMETHEUS_MULTIPROC_DIR": folder}
    log = stack.enter_context(Path(folder, "server.log").open("wb"))  # noqa: SIM115
    return port, stack.enter_context(running(command, port, variables, stderr=log))


async def _measure(servers, cluster, rounds):
    """By server: the processor's seconds and the clock's."""
    count = (WARM_UP_ROUNDS + rounds) * MOVES_A_TURN
    moves = {
        name: await asyncio.gather(*(_prepare(port, number, count) for number in range(CLIENTS)))
        for name, (port, _) in servers.items()
    }
    seconds = Counter()
    for number in tqdm(range(-WARM_UP_ROUNDS, rounds), disable=None):
        if number == 0:
            before, seconds = _cpu_seconds(servers, cluster), Counter()
        for name, (port, _) in servers.items():
            start = time.perf_counter()
            await asyncio.gather(*(_take_turn(port, own) for own in moves[name]))
            seconds[name] += time.perf_counter() - start
    return _cpu_seconds(servers, cluster) - before, seconds


def _cpu_seconds(servers, cluster):
    """Of each server, with the PostgreSQL processes that serve it."""
    spent = Counter({name: cpu_seconds(process) for name, (_, process) in servers.items()})
    with connect(cluster) as connection:
        query = "SELECT datname, pid FROM pg_stat_activity WHERE datname = ANY (%s) AND usename IS NOT NULL"
        for name, pid in connection.execute(query, [list(servers)]):
            spent[name] += sum(psutil.Process(pid).cpu_times()[:2])
    return spent


async def _prepare(port, number, count):
    """Starts enough games for one client's `count` moves, and returns an iterator of these."""
    client, moves = await Client.connect(port), []
    tokens = [await client.sign_up(), await client.sign_up()]
    scripts = itertools.cycle(SCRIPTS[number::CLIENTS])
    while len(moves) < count:
        path = await start_game(client, tokens, script := next(scripts))
        moves += [(path, tokens, move) for move in script.moves]
    client.close()
    return iter(moves)


async def _take_turn(port, moves):
    client = await Client.connect(port)
    for move in itertools.islice(moves, MOVES_A_TURN):
        await send_move(client, *move)
    client.close()


if __name__ == "__main__":
    main()
