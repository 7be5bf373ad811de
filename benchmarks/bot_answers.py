"""How long a person waits for a bot's first move, and for its whole turn, on an idle server."""

import asyncio
import random
import statistics
import time

import click

from benchmarks.load.http import Client
from benchmarks.load.measuring import NO_LIMITS, durable_postgres, percentile
from tests.support.server import Server


@click.command()
@click.option("--games", default=5, show_default=True, help="For each level.")
def main(games):
    with durable_postgres() as url, Server(NO_LIMITS | {"DATABASE_URL": url}, "--workers", 2) as server:
        for level in ("easy", "normal", "hard", "master"):
            waits = [wait for _ in range(games) for wait in asyncio.run(_play(server.port, level))]
            for name, times in zip(("first move", "whole turn"), zip(*waits, strict=True), strict=True):
                median, high = statistics.median(times), percentile(times, 95)
                print(f"{level}, {name}: median {median:.0f} ms, 95th percentile {high:.0f} ms")


async def _play(port, level):
    """The milliseconds from sending a turn's last move until seeing the bot's first move, and its last."""
    client, waits = await Client.connect(port), []
    token = await client.sign_up()
    state = await client.call("POST", "/v1/games", token, {"players": 2, "bots": [level]})
    path = f"/v1/games/{state['id']}"
    sent = None
    while state["status"] == "playing":
        if state["legal_moves"]:
            await asyncio.sleep(0.05)  # the worker falls idle
            body = {"expected_version": state["version"], "moves": [random.choice(state["legal_moves"])]}
            sent = time.perf_counter()
            state = (await client.call("POST", f"{path}/moves", token, body))["state"]
            continue
        seen = []
        while state["status"] == "playing" and not state["legal_moves"]:
            await client.call("GET", f"{path}/events?after={state['version']}&wait=10", token)
            seen.append(time.perf_counter())
            state = await client.call("GET", f"{path}/state", token)
        if sent:  # not if the bot opens the game
            waits.append((1000 * (seen[0] - sent), 1000 * (time.perf_counter() - sent)))
    client.close()
    return waits


if __name__ == "__main__":
    main()
