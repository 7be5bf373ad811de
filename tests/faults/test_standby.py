"""No move is acknowledged before the synchronous standby has it, however the client asks."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from benchmarks.soak.processes import await_condition
from piepmatz_api.app import HOOKS, create_app
from piepmatz_api.commands.common import database_settings
from piepmatz_api.core.context import Context
from piepmatz_api.core.db.migrate import migrate
from piepmatz_api.core.db.pool import Database, connect
from piepmatz_api.core.signals import Sender
from piepmatz_api.settings import Settings
from tests.support.api import Api, ok, refused


@pytest.fixture
def api(own_postgres):
    migrate(own_postgres.url)
    settings = Settings(database_url=own_postgres.url, rate_limits=False)
    database = Database(own_postgres.url, timeout=2)
    with (
        closing(Context(settings, database, Sender(database), HOOKS)) as ctx,
        Api.inside(create_app(settings, ctx)) as api,
    ):
        yield api


@contextmanager
def standby_missing(postgres):
    """To the primary, a standby that lags is one that has not come."""

    def require(names):
        with connect(postgres.url) as connection:
            connection.execute(f"ALTER SYSTEM SET synchronous_standby_names = '{names}'")
        postgres.crash()

    require("standby")
    try:
        yield
    finally:
        require("")


def once_back(api, request):
    await_condition(lambda: api.get("/readyz").status_code == 200, "the database")
    return request()


def test_a_commit_that_only_the_primary_has_is_not_acknowledged_by_a_retry(own_postgres, api):
    game_id, (wren, robin) = api.table()
    state = robin.state(game_id)

    def move():
        return robin.send(state, key="once")

    def version():
        return wren.state(game_id)["version"]

    with standby_missing(own_postgres):
        assert refused(once_back(api, move)) == (503, "unavailable")
        assert once_back(api, version) == state["version"], "hanging up does not show the commit"

        own_postgres.crash()
        assert once_back(api, version) > state["version"], "but the primary's recovery does"
        assert refused(move()) == (503, "unavailable")

    response = once_back(api, move)
    assert ok(response)["applied"] == 1
    assert response.headers["Idempotency-Replayed"] == "true"


def test_nor_is_a_change_outside_a_game_replayed_without_the_standby(own_postgres, api):
    host = api.sign_up()

    def make_link():
        return host.post("/v1/me/links", key="once")

    first = ok(make_link(), 201)
    with standby_missing(own_postgres):
        assert refused(once_back(api, make_link)) == (503, "unavailable")

    assert ok(once_back(api, make_link), 201) == first


def test_ctrl_c_does_not_show_a_commit_that_waits_for_the_standby(own_postgres, api, monkeypatch):
    def interrupt_once_it_waits():
        await_condition(lambda: other.execute(waiting).rowcount, "the commit to wait")
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    signal.signal(
        signal.SIGINT, signal.default_int_handler
    )  # a shell's background job starts with it ignored
    monkeypatch.setenv("DATABASE_URL", own_postgres.url)
    waiting = "SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
    with standby_missing(own_postgres), connect(own_postgres.url) as other, ThreadPoolExecutor() as threads:
        threads.submit(interrupt_once_it_waits)
        with (
            pytest.raises(KeyboardInterrupt),
            database_settings(None) as settings,
            closing(Database(settings.database_url)) as database,
            database.transaction() as writer,
        ):
            writer.exec_driver_sql("INSERT INTO outages VALUES (now(), now())")

        assert other.execute("SELECT FROM outages").rowcount == 0
