"""One psycopg connection, with a timeout for its statements.

The timeout is kept on this side, and ends a statement by closing the socket. `statement_timeout` would not
do: a frozen server cannot enforce it, and nor can TCP, since that server's kernel still responds. A cancel
request is unsafe: it makes a commit visible that is still waiting for its synchronous standby.
"""

import os
import signal
import socket
import threading
import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NoReturn, Self, TypeAlias

import psycopg
from psycopg.pq import TransactionStatus

from piepmatz_api.core.db.parameters import parameters_of

Row: TypeAlias = tuple[Any, ...]

_TICK_SECONDS = 0.2


class DriverConnection(psycopg.Connection[Row]):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.opened_at = self.used_at = time.monotonic()
        #: The seconds that a statement may take, if `connect` was given a timeout.
        self.timeout = 0.0
        self.timed_out = False
        #: The latest statement, without its parameters, and for how long it has been seen running.
        self.statement: object = ""
        self.running_for = 0.0
        self._kept_cursors: dict[str, psycopg.Cursor[Row]] = {}
        self._closing = threading.Lock()

    def repeat(self, statement: str, parameters: Sequence[object]) -> psycopg.Cursor[Row]:
        """`execute` for a constant statement that runs often. A cursor that is kept keeps its adapters."""
        if statement not in self._kept_cursors:
            self._kept_cursors[statement] = self.cursor()
        return self._kept_cursors[statement].execute(statement, parameters)

    @property
    def is_idle(self) -> bool:
        """Open, and in neither a transaction nor a statement."""
        return self.pgconn.transaction_status == TransactionStatus.IDLE

    @property
    def is_running(self) -> bool:
        return self.pgconn.transaction_status == TransactionStatus.ACTIVE

    def was_closed_by_server(self) -> bool:
        """Reads what has already arrived, so it costs no round trip."""
        try:
            self.pgconn.consume_input()  # the server's error message, if it sent one
            self.pgconn.consume_input()
        except psycopg.OperationalError:
            return True
        return False

    def hang_up(self) -> None:
        """Makes a running statement fail. Another thread may call it."""
        with (
            self._closing,  # or the descriptor's number could pass to another socket meanwhile
            suppress(OSError, psycopg.OperationalError),
            socket.socket(fileno=os.dup(self.fileno())) as duplicate,
        ):
            duplicate.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        with self._closing:
            super().close()


class _TimedCursor(psycopg.Cursor[Row]):
    def execute(self, query: Any, *arguments: Any, **options: Any) -> Self:
        connection: DriverConnection = self.connection  # type: ignore[assignment]
        connection.statement, connection.running_for = query, 0.0
        return super().execute(query, *arguments, **options)


def connect(url: str, *, prepare: bool = True, timeout: float | None = None) -> DriverConnection:
    """A connection in autocommit mode. A statement that exceeds `timeout` raises `OperationalError`."""
    connection = DriverConnection.connect(
        autocommit=True,
        prepare_threshold=2 if prepare else None,
        cursor_factory=_TimedCursor,
        **parameters_of(url),
    )
    if timeout is not None:
        connection.timeout = timeout
        threading.Thread(target=_watch, args=[weakref.ref(connection)], name="watchdog", daemon=True).start()
    return connection


class _Interrupted(BaseException):
    pass


@contextmanager
def ctrl_c_without_cancel() -> Iterator[None]:
    """psycopg cancels its statement on `KeyboardInterrupt`, so in here Ctrl-C raises something else.

    It also does so on `SystemExit`, so code that changes games must not be stopped by raising that.
    """

    def interrupt(*_: object) -> NoReturn:
        raise _Interrupted

    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except _Interrupted:
        raise KeyboardInterrupt from None
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _watch(reference: weakref.ref[DriverConnection]) -> None:
    """Counts ticks and not the clock's time, so that a process that was suspended blames no statement."""
    while (connection := reference()) and not connection.closed:
        if not connection.is_running:
            connection.running_for = 0.0
        elif connection.running_for < connection.timeout:
            connection.running_for += _TICK_SECONDS
        else:
            connection.timed_out = True
            connection.hang_up()
        del connection  # one that its owner has dropped can then be collected
        time.sleep(_TICK_SECONDS)
