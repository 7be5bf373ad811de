"""The servers that are compared. Each is started, and then asked again and again to run for some seconds."""

import asyncio
import itertools
import json
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
from psycopg.conninfo import conninfo_to_dict

from benchmarks.load.http import Client
from benchmarks.load.scripts import make_script, send_move, start_game
from piepmatz_api.core.db.pool import connect
from piepmatz_api.runtime.child import Child
from piepmatz_api.runtime.waiting import wait_until
from tests.support.server import Server, environment_with, free_port

CLIENTS = 16
SCRIPTS = [make_script(seed) for seed in range(64)]
PEER = Path(__file__).parent / "peer"


class Run(NamedTuple):
    moves: int
    seconds: float
    latencies: list[float]


class Contender(NamedTuple):
    process: psutil.Process
    workers: object
    run: object


def _drive(port, seconds, moves_of):
    """`moves_of(client, number)` yields functions that each send one move."""

    async def one_client(number, end, latencies):
        client = await Client.connect(port)
        async for send in moves_of(client, number):
            if (sent := time.perf_counter()) > end:
                break
            await send()
            latencies.append(time.perf_counter() - sent)
        client.close()

    async def all_clients():
        start, latencies = time.perf_counter(), []
        await asyncio.gather(*(one_client(number, start + seconds, latencies) for number in range(CLIENTS)))
        return Run(len(latencies), time.perf_counter() - start, latencies)

    return asyncio.run(all_clients())


@contextmanager
def piepmatz(url, environment):
    """Signing up, creating and joining take their share of the time, but only moves are counted."""
    scripts = itertools.cycle(SCRIPTS)

    async def moves_of(client, _):
        tokens = [await client.sign_up(), await client.sign_up()]
        for script in scripts:
            path = await start_game(client, tokens, script)
            for move in script.moves:
                yield lambda path=path, tokens=tokens, move=move: send_move(client, path, tokens, move)

    def run(seconds):
        # Each turn has new players, so that no token reaches its rate. Their sign-ups must not add up either.
        with connect(url) as connection:
            connection.execute("DELETE FROM attempts")
        return _drive(server.port, seconds, moves_of)

    with Server({"DATABASE_URL": url, **environment}, "--workers", 2) as server:
        yield Contender(psutil.Process(server.pid), server.web_workers, run)


@contextmanager
def floor(url):
    with connect(url) as connection:
        connection.execute("""
            CREATE TABLE games AS SELECT id, 'game ' || id AS name FROM generate_series(0, 9999) AS id;
            ALTER TABLE games ADD PRIMARY KEY (id);
            CREATE TABLE moves (id bigserial PRIMARY KEY, game integer, data jsonb);
        """)

    async def moves_of(client, number):
        path, token = f"/games/{number}/moves", secrets.token_urlsafe(34)
        for _, body in itertools.cycle(SCRIPTS[number].moves):
            yield lambda body=body: client.send("POST", path, token, body, key=secrets.token_hex(18))

    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "-k", "gevent", "-w", "2", "-b", f"127.0.0.1:{port}"]
    command += ["--log-level", "warning", "--no-control-socket", "benchmarks.moves.floor:app"]
    with running(command, port, {"DATABASE_URL": url}) as process:
        yield Contender(process, process.children, lambda seconds: _drive(port, seconds, moves_of))


@contextmanager
def peer(url):
    """boardgame.io answers before it has stored a move, so its moves are counted in its table."""
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts"], cwd=PEER, check=True)
    port = free_port()
    length = sum(len(script.moves) for script in SCRIPTS) // len(SCRIPTS)
    setup = {"port": port, "clients": CLIENTS, "length": length, "database": conninfo_to_dict(url)}

    def stored():
        with connect(url) as connection:
            query = """SELECT coalesce(sum((state -> 'G' ->> 'moves')::integer), 0) FROM "Games" """
            return connection.execute(query).fetchone()[0]

    def run(seconds):
        before = stored()
        command = ["node", PEER / "load.js", json.dumps(setup | {"seconds": seconds})]
        report = json.loads(
            subprocess.run(command, capture_output=True, check=True, timeout=seconds + 60).stdout
        )
        return Run(stored() - before, report["seconds"], report["latencies"])

    with running(
        ["node", PEER / "server.js", json.dumps(setup)], port, {"NODE_ENV": "production"}
    ) as process:
        yield Contender(process, lambda: [process], run)


@contextmanager
def running(command, port, variables, **options):
    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    child = Child(list(map(str, command)), env=environment_with(variables), **options)
    try:
        if not wait_until(listens, 60):
            raise RuntimeError(f"{command[0]} did not start")
        yield psutil.Process(child.pid)
    finally:
        child.stop()
