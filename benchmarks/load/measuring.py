"""The database that is measured on, and the measures."""

import statistics
from contextlib import contextmanager, suppress

import psutil
from psycopg.conninfo import make_conninfo

from piepmatz_api.core.db.pool import connect
from tests.support.postgres import running_postgres

NO_LIMITS = {"PIEPMATZ_RATE_LIMITS": "off"}


@contextmanager
def durable_postgres(**options):
    """With PostgreSQL's defaults, so every commit waits for the disk."""
    with running_postgres(fsync="on", synchronous_commit="on", full_page_writes="on", **options) as url:
        yield url


def new_database(url, name, template="template1"):
    with connect(url) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return make_conninfo(url, dbname=name)


def postmaster(url):
    with connect(url) as connection:
        return psutil.Process(connection.info.backend_pid).parent()


def cpu_seconds(process):
    """Of the process and its descendants, living or not."""
    total = 0.0
    for each in [process, *process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total


def percentile(values, percent):
    return statistics.quantiles(values, n=100)[percent - 1]
