"""Connections to PostgreSQL, and what it means when there is none."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import psycopg
import sqlalchemy
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import exc

Connection: TypeAlias = sqlalchemy.Connection
DriverConnection: TypeAlias = psycopg.Connection[tuple[Any, ...]]

# A server that has gone silent is noticed within seconds. The URL can override each of these.
_DEFAULTS = {
    "application_name": "piepmatz",
    "client_encoding": "UTF8",
    "connect_timeout": "2",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "2",
    "tcp_user_timeout": "5000",
}
_POOL_WAIT_SECONDS = 5
# After a failed attempt to connect, requests fail at once for this long, so that they do not queue up.
_REST_SECONDS = 0.25


class DatabaseUnavailable(Exception):
    """The database cannot be used just now. A write that was under way may or may not have been made."""


def connect(url: str, *, prepare: bool = True) -> DriverConnection:
    """A connection in autocommit mode to whatever libpq takes, which is more than SQLAlchemy does."""
    given: dict[str, Any] = conninfo_to_dict(url)
    primary_only = {"target_session_attrs": "read-write"} if "," in given.get("host", "") else {}
    parameters: dict[str, Any] = _DEFAULTS | primary_only | given
    return psycopg.connect(autocommit=True, prepare_threshold=2 if prepare else None, **parameters)


def driver(connection: Connection) -> DriverConnection:
    """The psycopg connection underneath, in the same transaction."""
    found: DriverConnection = connection.connection.driver_connection  # type: ignore[assignment]
    return found


class Database:
    """A pool that connects when it is first used. Outside `transaction`, each statement commits by itself."""

    def __init__(self, url: str, *, direct_url: str | None = None, connections: int = 10) -> None:
        self._url = url
        #: For LISTEN, which a pooler in transaction mode cannot carry. Nor can it prepared statements.
        self.direct_url = direct_url or url
        self._prepare = direct_url is None
        self._resting_until = 0.0
        self._engine = sqlalchemy.create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            isolation_level="AUTOCOMMIT",
            pool_size=connections,
            max_overflow=0,
            pool_timeout=_POOL_WAIT_SECONDS,
            pool_reset_on_return=None,
            use_native_hstore=False,
            hide_parameters=True,  # they hold cards and secrets, and errors are logged
        )

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                try:
                    yield connection
                except (exc.DBAPIError, psycopg.Error) as error:
                    self._sort_out(connection, error)
                    raise
        except (
            exc.OperationalError,
            exc.InterfaceError,
            exc.TimeoutError,
            psycopg.OperationalError,
        ) as error:
            raise DatabaseUnavailable(str(getattr(error, "orig", error)).partition("\n")[0]) from None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.connection() as connection, driver(connection).transaction():
            yield connection

    def check(self) -> None:
        """Raises `DatabaseUnavailable` unless the database answers and has its tables."""
        with self.connection() as connection:
            if not connection.scalar(sqlalchemy.select(sqlalchemy.func.to_regclass("events"))):
                raise DatabaseUnavailable("the database has not been migrated")

    def close(self) -> None:
        self._engine.dispose()

    def _connect(self) -> DriverConnection:
        if time.monotonic() < self._resting_until:
            raise DatabaseUnavailable("the last attempt to connect has just failed")
        try:
            return connect(self._url, prepare=self._prepare)
        except psycopg.OperationalError:
            self._resting_until = time.monotonic() + _REST_SECONDS
            raise

    def _sort_out(self, connection: Connection, error: Exception) -> None:
        """If this connection is lost or leads to a demoted primary, so do the others in the pool."""
        demoted = isinstance(getattr(error, "orig", error), psycopg.errors.ReadOnlySqlTransaction)
        if not connection.invalidated and (demoted or driver(connection).closed):
            self._engine.pool._invalidate(
                connection.connection
            )  # what SQLAlchemy does for its own statements
            connection.invalidate()
        if demoted:
            raise DatabaseUnavailable("the database is read-only") from None
