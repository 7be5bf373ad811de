"""A crowd grows step by step, and is measured at each size. `crowd.py` says how people behave.

The server has two web workers, its rate limits and a durable PostgreSQL. Pushes go to a stand-in on loopback,
over TLS.
"""

import asyncio
import math
import resource
import ssl
from collections import Counter
from contextlib import AsyncExitStack, closing

import click
import psutil
import trustme
from aiohttp import web

from benchmarks.evening.crowd import ARRIVING_SECONDS, Crowd
from benchmarks.evening.tally import Tally
from benchmarks.load.measuring import cpu_seconds, durable_postgres, postmaster
from benchmarks.load.stored import context_of
from tests.support.server import Server, free_port

AIM_MS = 100


@click.command(context_settings={"show_default": True})
@click.option("--people", "sizes", multiple=True, default=(50, 100, 200), help="The crowd's sizes.")
@click.option("--seconds", default=60, help="For how long each size is measured.")
@click.option("--browsers", default=0.5, help="Their share of the devices. The others are apps.")
def main(sizes, seconds, browsers):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with durable_postgres() as url, authority.cert_pem.tempfile() as trusted:
        environment = {
            "DATABASE_URL": url,
            "PIEPMATZ_TRUSTED_PROXIES": "127.0.0.1",
            "PIEPMATZ_WEBHOOK_ALLOWED_NETWORKS": "127.0.0.1",
            "SSL_CERT_FILE": trusted,
        }
        with Server(environment, "--workers", 2) as server:
            columns = asyncio.run(_evening(server, tls, sorted(sizes), seconds, browsers))
    for number, row in enumerate(columns[0]):
        print(f"| {row} | " + " | ".join(column[row] for column in columns) + " |")
        if number == 0:
            print("| --- " * (len(columns) + 1) + "|")


async def _evening(server, tls, sizes, seconds, browsers):
    tally, port, columns = Tally(), free_port(), []

    async def take_push(request):
        tally.note_arrival("push", crowd.devices[int(request.path[1:])])
        return web.Response(status=201)

    async with AsyncExitStack() as stack:
        await (service := web.ServerRunner(web.Server(take_push))).setup()
        stack.push_async_callback(service.cleanup)
        await web.TCPSite(service, "127.0.0.1", port, ssl_context=tls).start()
        ctx = stack.enter_context(closing(context_of(server)))
        crowd = Crowd(server.url, ctx, f"https://127.0.0.1:{port}", tally, browsers)
        stack.push_async_callback(crowd.leave)
        await crowd.warm_up()
        for size in sizes:
            await crowd.grow_to(size)
            await asyncio.sleep(ARRIVING_SECONDS + 3)
            before, late_before = _processor_seconds(server), _late_searches(server)
            tally.reset()
            await asyncio.sleep(seconds)
            column = {"people": f"{size:,}"} | _report(tally, seconds)
            column["searches that came too late"] = str(_late_searches(server) - late_before)
            for name, spent in _processor_seconds(server).items():
                column[f"cores: {name}"] = f"{(spent - before[name]) / seconds:.2f}"
            columns.append(column)
            for failure, count in Counter(map(str, tally.failures)).most_common(3):
                click.echo(f"{size} people, {count} times: {failure}", err=True)
    return columns


def _late_searches(server):
    """`normal` has then moved in place of `hard`."""
    return server.log.count("search_gave_no_move")


def _processor_seconds(server):
    worker = server.background_worker()
    without_searches = sum(worker.cpu_times()[:2])
    return {
        "web workers": cpu_seconds(server.web_master()),
        "PostgreSQL": cpu_seconds(postmaster(server.environment["DATABASE_URL"])),
        "the worker": without_searches,
        "its searches": cpu_seconds(worker) - without_searches,
        "the crowd itself": sum(psutil.Process().cpu_times()[:2]),
    }


def _report(tally, seconds):
    waits = tally.waits
    moves = waits["app"] + waits["browser"]
    return {
        "people's moves a second": f"{len(moves) / seconds:.0f}",
        "requests a second": f"{tally.requests / seconds:.0f}",
        "failed requests": str(len(tally.failures)),
        f"moves answered in {AIM_MS} ms": f"{sum(each <= AIM_MS / 1000 for each in moves) / len(moves):.1%}",
        "a move in an app": _spread(waits["app"]),
        "a move in a browser, with the next page": _spread(waits["browser"]),
        "until the opponent sees it": _spread(waits["news"]),
        "until its push arrives": _spread(waits["push"]),
        "a whole turn of `hard`": _spread(waits["hard"]),
    }


def _spread(waits):
    """The median and the 99th percentile."""
    if not (ranked := sorted(waits)):
        return ""
    median, late = (1000 * ranked[math.ceil(share * len(ranked)) - 1] for share in (0.5, 0.99))
    return f"{median:.0f}, {late:.0f} ms"


if __name__ == "__main__":
    main()
