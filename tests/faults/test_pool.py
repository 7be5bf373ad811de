"""The pool and the signals, when connections fail."""

import queue
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from unittest.mock import Mock

import psycopg
import pytest
from sqlalchemy import exc, text

from benchmarks.soak.postgres import url_at
from benchmarks.soak.processes import await_condition
from piepmatz_api.core import signals
from piepmatz_api.core.db.pool import Database, DatabaseUnavailable, connect, driver
from tests.support.server import TIMEOUT, free_port

both_ways = pytest.mark.parametrize(
    "run",
    [
        lambda connection, sql: connection.execute(text(sql)),
        lambda connection, sql: driver(connection).execute(sql),
    ],
    ids=["sqlalchemy", "psycopg"],
)


@pytest.fixture
def database(database_url):
    with closing(Database(database_url, connections=3)) as database:
        yield database


def backend(database):
    with database.connection() as connection:
        return connection.scalar(text("SELECT pg_backend_pid()"))


def responds(database):
    try:
        return backend(database)
    except DatabaseUnavailable:
        return False


def fill(database, count=3):
    with ExitStack() as stack:
        return {driver(stack.enter_context(database.connection())).info.backend_pid for _ in range(count)}


def test_a_connection_outlives_a_statement_that_is_at_fault(database):
    before = fill(database)

    with pytest.raises(exc.DataError), database.transaction() as connection:
        connection.execute(text("SELECT 1 / 0"))

    assert fill(database) == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda connection: driver(connection).execute("BEGIN"),
        lambda connection: driver(connection).pgconn.send_query(b"SELECT pg_sleep(1)"),
    ],
    ids=["in a transaction", "in a statement"],
)
def test_a_connection_that_comes_back_changed_is_not_lent_again(database, spoil):
    with database.connection() as connection:
        spoilt = driver(connection).info.backend_pid
        spoil(connection)

    assert spoilt not in fill(database)


@both_ways
@pytest.mark.parametrize("interruption", [RuntimeError, BaseException])
def test_an_interrupted_statement_costs_its_connection_and_its_transaction(database, sql, run, interruption):
    def interrupt(*_):
        raise interruption

    def signal_once_it_sleeps(pid):
        await_condition(
            lambda: sql("SELECT 1 FROM pg_stat_activity WHERE pid = %s AND wait_event = 'PgSleep'", pid),
            "sleep",
        )
        signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)

    first = backend(database)
    with ExitStack() as stack:
        stack.callback(signal.signal, signal.SIGUSR1, signal.signal(signal.SIGUSR1, interrupt))
        stack.enter_context(ThreadPoolExecutor()).submit(signal_once_it_sleeps, first)
        with pytest.raises(interruption), database.transaction() as connection:
            run(connection, "INSERT INTO heartbeat (seen_at) VALUES (now())")
            run(connection, "SELECT pg_sleep(10)")

    assert first not in fill(database)
    assert sql("SELECT * FROM heartbeat") == []


def test_waiting_for_a_free_connection_has_an_end(database_url):
    with (
        closing(Database(database_url, connections=1, timeout=1)) as database,
        database.connection(),
        pytest.raises(DatabaseUnavailable, match="in use"),
    ):
        backend(database)


def test_options_do_not_outlive_the_loan_of_a_connection(database):
    with database.connection() as connection:
        connection.execution_options(stream_results=True)

    for _ in range(3):
        with database.connection() as connection:
            assert "stream_results" not in connection.get_execution_options()


def test_an_error_does_not_quote_the_statements_parameters(database):
    with pytest.raises(exc.DataError) as raised, database.connection() as connection:
        connection.execute(text("SELECT length(:card) / 0"), {"card": "sparrow-f2"})

    assert "sparrow" not in str(raised.value)


def test_a_repeated_statement_takes_other_values_and_outlives_an_error(database):
    divide = "SELECT 6 / %s::integer, %s::bytea"
    with database.connection() as connection:
        repeat = driver(connection).repeat
        assert repeat(divide, (2, None)).fetchall() == [(3, None)]
        with pytest.raises(psycopg.errors.DivisionByZero):
            repeat(divide, (0, None))
        assert [repeat(divide, (n, b"x")).fetchall() for n in (1, None)] == [[(6, b"x")], [(None, b"x")]]


def test_a_statement_larger_than_the_sockets_buffers_gets_through(database):
    with database.connection() as connection:
        assert connection.scalar(text("SELECT length(:text)"), {"text": "x" * 5_000_000}) == 5_000_000


def test_no_request_fails_on_a_connection_from_before_a_restart(own_postgres):
    with closing(Database(own_postgres.url, connections=3)) as database:
        before = fill(database)
        own_postgres.stop()
        own_postgres.start()
        assert not (after := fill(database)) & before

        own_postgres.crash()
        assert not fill(database) & after


@both_ways
def test_one_lost_connection_retires_the_others(database, run):
    before = fill(database)

    with pytest.raises(DatabaseUnavailable), database.connection() as connection:
        run(connection, "SELECT pg_terminate_backend(pg_backend_pid())")

    assert not fill(database) & before


@both_ways
def test_a_silent_database_keeps_a_few_requests_waiting_and_not_the_crowd(own_postgres, wires, run):
    with closing(Database(url_at(wires.to(own_postgres.port)), connections=3, timeout=2)) as database:
        fill(database)
        wires.silence()
        with pytest.raises(DatabaseUnavailable, match="no response"), database.connection() as connection:
            run(connection, "SELECT")

        def failure(_):
            with pytest.raises(DatabaseUnavailable) as raised:
                backend(database)
            return str(raised.value)

        with ThreadPoolExecutor(20) as crowd:
            failures = list(crowd.map(failure, range(20)))
        assert sum("failed a moment ago" in each for each in failures) > 15, failures

        wires.cut()
        await_condition(lambda: responds(database), "the database")


@both_ways
def test_a_primary_that_turns_read_only_is_left(database_url, sql, run):
    with closing(Database(database_url, connections=1)) as database:
        first = backend(database)

        with pytest.raises(DatabaseUnavailable, match="read-only"), database.connection() as connection:
            run(connection, "SET default_transaction_read_only = on")
            run(connection, "DELETE FROM heartbeat")

        assert backend(database) != first


def test_a_database_that_takes_no_writes_or_has_no_tables_is_not_ready(database_url, new_database):
    for url, reason in [
        (f"{database_url} options=-cdefault_transaction_read_only=on", "read-only"),
        (new_database("template0"), "not been migrated"),
    ]:
        with closing(Database(url)) as database, pytest.raises(DatabaseUnavailable, match=reason):
            database.check()


def test_a_dead_host_in_the_list_is_passed_over(own_postgres):
    with (
        closing(Database(url_at(free_port(), own_postgres.port))) as database,
        database.connection() as found,
    ):
        assert driver(found).info.port == own_postgres.port


def test_a_signal_is_sent_again_if_its_connection_is_cut(own_postgres, wires):
    url = url_at(wires.to(own_postgres.port))
    with closing(Database(url, timeout=2)) as database, connect(own_postgres.url) as listener:
        listener.execute("LISTEN news")
        backend(database)
        wires.silence()
        (sender := signals.Sender(database)).send("news", ["crow"])
        time.sleep(0.1)
        wires.cut()
        sender.finish()

        assert [each.payload for each in listener.notifies(timeout=10, stop_after=1)] == ["crow"]


def test_signals_go_on_after_a_failure_that_nobody_foresaw(database, database_url, monkeypatch):
    sender = signals.Sender(database)
    with connect(database_url) as listener:
        listener.execute("LISTEN news")
        with monkeypatch.context() as patch:
            patch.setattr(database, "connection", Mock(side_effect=OSError("too many open files")))
            sender.send("news", ["squirrel"])
            sender.finish()

        sender.send("news", ["crow"])
        sender.finish()

        assert [each.payload for each in listener.notifies(timeout=10, stop_after=1)] == ["crow"]


def test_a_listener_gives_up_a_silent_connection(own_postgres, wires, monkeypatch):
    monkeypatch.setattr(signals, "_PING_SECONDS", 0.1)
    monkeypatch.setattr(signals, "TIMEOUT", 1)
    heard, stop = queue.Queue(), threading.Event()
    url = url_at(wires.to(own_postgres.port))
    with ThreadPoolExecutor() as threads, ExitStack() as stack:
        stack.callback(stop.set)
        threads.submit(
            signals.listen, url, "news", stop, on_topics=heard.put, on_connect=lambda: heard.put("here")
        )
        assert heard.get(timeout=TIMEOUT) == "here"

        silent = set(wires.ends)
        wires.silence()
        await_condition(lambda: not silent & wires.ends, "the listener to hang up")
        wires.cut()

        assert heard.get(timeout=TIMEOUT) == "here"
