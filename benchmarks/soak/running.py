"""One soak, from an empty folder to its report."""

import asyncio
import random
import re
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.load.measuring import NO_LIMITS
from benchmarks.soak.client import Network, Violation
from benchmarks.soak.faults import Schedule, node_faults
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.patroni import Patroni
from benchmarks.soak.people import Table
from benchmarks.soak.pgbouncer import PgBouncer
from benchmarks.soak.postgres import Postgres
from benchmarks.soak.shortages import shortage_faults
from benchmarks.soak.verifying import verify
from benchmarks.soak.wire import Wires
from tests.support.server import Server

TOPOLOGIES = {"plain": Postgres, "pgbouncer": PgBouncer, "patroni": Patroni}

_TABLES_AT_ONCE = 48
# What a node logs for a 500, also one whose client had gone, and for a failure in the background.
_FAILURE = re.compile(r"^.*(request_failed|task_failed|game_set_aside|unreadable_game|Traceback).*$", re.M)


class Report(NamedTuple):
    counts: Counter
    faults: Counter
    violations: list[str]


def soak(*, topology, games, faults, only, nodes, workers, seed, seconds):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="piepmatz-soak-")))
        folder.chmod(0o711)  # under root, the database's programs run as another user
        database = stack.enter_context(TOPOLOGIES[topology](folder))
        wires = stack.enter_context(Wires())
        # Only the first node goes through the wires, since they cost time.
        ways = [database.environment(wires.to), *[database.environment()] * (nodes - 1)]
        common = NO_LIMITS | {"PIEPMATZ_LOG_LEVEL": "warning", "PIEPMATZ_PACK_AFTER_SECONDS": 0}
        servers = [stack.enter_context(Server(way | common, "--workers", workers)) for way in ways]

        ledger = Ledger()
        network = Network([server.port for server in servers], ledger.counts)
        runner = stack.enter_context(asyncio.Runner())
        loop = runner.get_loop()
        known = (
            database.faults
            | shortage_faults(database.url)
            | node_faults(
                servers,
                wires,
                lambda: loop.call_soon_threadsafe(network.cut),
                random.Random(f"{seed} victims"),
            )
        )
        schedule = Schedule(_chosen(known, only), faults, games, seed)
        started = time.monotonic()
        runner.run(_play(games, seed, seconds, network, ledger, schedule))
        ledger.counts["seconds of play"] = round(time.monotonic() - started)

        ledger.violations += verify(database.url, ledger)
        for server in servers:
            ledger.violations += [f"a node logged {found[0]}" for found in _FAILURE.finditer(server.log)]
        return Report(ledger.counts, schedule.struck, ledger.violations)


class UnknownFault(Exception):
    pass


def _chosen(known, only):
    for name in only:
        if name not in known:
            raise UnknownFault(f"There is no fault {name!r} here. Choose from: {', '.join(known)}.")
    return {name: known[name] for name in only or known}


async def _play(games, seed, seconds, network, ledger, schedule):
    numbers = iter(range(games))

    async def one_after_another():
        for number in numbers:
            try:
                await Table(number, seed, network, ledger, schedule.after_move).play()
            except* Violation as found:
                ledger.violations += map(str, found.exceptions)
            progress.update()

    with tqdm(total=games, unit=" games", disable=None) as progress:
        try:
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
                for _ in range(_TABLES_AT_ONCE):
                    group.create_task(one_after_another())
        except TimeoutError:
            ledger.violations.append(f"people were still playing or following after {seconds} seconds")
        finally:
            await schedule.finish()
