"""Moves a second over HTTP, beside the floor and the peer: `make bench`."""

import statistics
from collections import defaultdict
from contextlib import ExitStack

import click
from tqdm import tqdm

from benchmarks.load.measuring import (
    NO_LIMITS,
    cpu_seconds,
    durable_postgres,
    new_database,
    percentile,
    postmaster,
)
from benchmarks.moves import contenders

CONTENDERS = {
    "floor": contenders.floor,
    "piepmatz": lambda url: contenders.piepmatz(url, NO_LIMITS),
    "limited": lambda url: contenders.piepmatz(url, {}),
    "peer": contenders.peer,
}
WARM_UP_SECONDS = 3


@click.command()
@click.option("--seconds", default=8.0, show_default=True, help="The length of one turn.")
@click.option("--rounds", default=5, show_default=True, help="How many turns each server gets.")
@click.option("--only", multiple=True, type=click.Choice(list(CONTENDERS)), help="Leave the others out.")
def main(seconds, rounds, only):
    """`limited` is Piepmatz with its rate limits on."""
    with durable_postgres() as url, ExitStack() as stack:
        database = postmaster(url)
        servers = {
            name: stack.enter_context(CONTENDERS[name](new_database(url, name)))
            for name in only or CONTENDERS
        }
        runs, cpu = defaultdict(list), defaultdict(lambda: [0.0, 0.0])
        for server in servers.values():
            server.run(WARM_UP_SECONDS)
        for name in tqdm(list(servers) * rounds, disable=None):
            processes = (servers[name].process, database)
            before = list(map(cpu_seconds, processes))
            runs[name].append(servers[name].run(seconds))
            for index, process in enumerate(processes):
                cpu[name][index] += cpu_seconds(process) - before[index]
        memory = {
            name: max(each.memory_info().rss for each in server.workers()) for name, server in servers.items()
        }
    _report(runs, cpu, memory)


def _report(runs, cpu, memory):
    rates = {name: [run.moves / run.seconds for run in each] for name, each in runs.items()}
    print("| | moves/s (range) | median ms | 99th ms | server CPU µs | PostgreSQL CPU µs | MB a worker |")
    print("| --- " * 7 + "|")
    for name, each in runs.items():
        latencies = [1000 * latency for run in each for latency in run.latencies]
        server, database = (1e6 * spent / sum(run.moves for run in each) for spent in cpu[name])
        print(
            f"| {name} | {_spread(rates[name], '.0f')} "
            f"| {statistics.median(latencies):.1f} | {percentile(latencies, 99):.1f} "
            f"| {server:.0f} | {database:.0f} | {memory[name] / 1e6:.0f} |"
        )
    for name, other in (
        ("piepmatz", "floor"),
        ("piepmatz", "peer"),
        ("limited", "piepmatz"),
        ("peer", "floor"),
    ):
        if name in rates and other in rates:
            ratios = [ours / theirs for ours, theirs in zip(rates[name], rates[other], strict=True)]
            print(f"{name} / {other}: {_spread(ratios, '.2f')}")


def _spread(values, form):
    return f"{statistics.median(values):{form}} ({min(values):{form}} to {max(values):{form}})"


if __name__ == "__main__":
    main()
