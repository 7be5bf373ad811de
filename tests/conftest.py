"""Every test that needs a database gets one of its own, copied from one that the migrations built."""

import gc
import itertools
from dataclasses import replace
from unittest.mock import patch

import pytest
import structlog
from flask import Flask
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from werkzeug.routing import Map

from piepmatz_api.app import create_app, create_context
from piepmatz_api.core.db.migrate import migrate
from piepmatz_api.core.db.pool import connect
from piepmatz_api.settings import Settings
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.postgres import running_postgres

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")
# Not a line for each request of an app in this process.
structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))

_numbers = itertools.count()


def pytest_collection_finish():
    """Spares the garbage collector from walking through every library and test again and again."""
    gc.freeze()


@pytest.fixture(scope="session")
def postgres_url():
    with running_postgres() as url:
        with connect(url) as connection:
            connection.execute("CREATE DATABASE migrated")
        migrate(make_conninfo(url, dbname="migrated"))
        yield url


@pytest.fixture(scope="session")
def superuser(postgres_url):
    with connect(postgres_url) as connection:
        yield connection


@pytest.fixture(scope="session")
def new_database(postgres_url, superuser):
    """Makes a database and returns its URL. It is migrated, unless `template` is `template0`."""

    def make(template="migrated"):
        name = f"test_{next(_numbers)}"
        superuser.execute(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY file_copy")
        return make_conninfo(postgres_url, dbname=name)

    return make


@pytest.fixture
def database_url(superuser, new_database):
    yield (url := new_database())
    superuser.execute(f"DROP DATABASE {conninfo_to_dict(url)['dbname']} WITH (FORCE)")


@pytest.fixture
def sql(database_url):
    """Runs a statement behind the server's back, and returns its rows."""
    with connect(database_url) as connection:

        def run(statement, *parameters):
            cursor = connection.execute(statement, parameters or None)
            return cursor.fetchall() if cursor.description else None

        yield run


@pytest.fixture
def settings(request, database_url):
    """Change them with `@pytest.mark.settings(max_tokens=2)`."""
    chosen = {"database_url": database_url, "rate_limits": False}
    for mark in reversed(list(request.node.iter_markers("settings"))):
        chosen |= mark.kwargs
    return Settings(**chosen)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def ctx(settings, clock):
    context = replace(create_context(settings), now=clock)
    yield context
    context.close()


class SharedRoutes(Map):
    """Compiling the routes is nearly all the work of making an app, and no setting changes them."""

    def __init__(self):
        super().__init__()
        self._added = set()

    def add(self, rule):
        if (key := (rule.rule, rule.endpoint, *sorted(rule.methods))) not in self._added:
            self._added.add(key)
            super().add(rule)


@pytest.fixture(scope="session")
def routes():
    return SharedRoutes()


@pytest.fixture
def app(settings, ctx, routes):
    with patch.object(Flask, "url_map_class", return_value=routes):
        return create_app(settings, ctx)


@pytest.fixture
def api(app):
    """The app in this process, with no worker. `tests.support.work` does the worker's jobs on demand."""
    with Api.inside(app) as client:
        yield client
