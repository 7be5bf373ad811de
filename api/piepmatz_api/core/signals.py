"""Waking the other processes, through LISTEN and NOTIFY.

A signal is only a topic's name and carries no data. Receivers also poll, so a lost one only causes a delay.
"""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing

import psycopg
import structlog
from psycopg import sql

from piepmatz_api.core.db.pool import TIMEOUT, Database, DatabaseUnavailable, connect, driver

log = structlog.get_logger()

#: What the web workers listen to, and what the background workers do.
CHANGED = "piepmatz_changed"
DUE = "piepmatz_due"

_TOPICS_PER_NOTIFY = 200  # a payload holds 8,000 bytes
# The pause after a batch, for each call in it. For background work it does not grow, since an alert waits
# again at each later stage.
_PAUSE_SECONDS = 0.02
_LONGEST_PAUSE = {CHANGED: 0.1}
_PING_SECONDS = 5
_RECONNECT_SECONDS = 0.5


class Sender:
    """Sends later and in batches: NOTIFY inside a move's transaction would make all commits queue.

    The first signal goes at once. The pause before the next batch grows with the size of the last, since a
    NOTIFY costs every listening process some work.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        #: For each channel whose thread is running, the topics of each call since its last batch.
        self._pending: dict[str, list[Iterable[str]]] = {}

    def send(self, channel: str, topics: Iterable[str]) -> None:
        """Call it after the commit."""
        with self._lock:
            idle = channel not in self._pending
            self._pending.setdefault(channel, []).append(tuple(topics))
        if idle:
            threading.Thread(target=self._run, args=[channel], name="signals", daemon=True).start()

    def finish(self) -> None:
        """Returns when nothing is left to send."""
        while self._pending:
            time.sleep(_PAUSE_SECONDS)

    def _run(self, channel: str) -> None:
        while batch := self._take(channel):
            try:
                self._notify_or_retry(channel, list(set().union(*batch)))
            except (DatabaseUnavailable, psycopg.Error) as error:
                log.warning("signals_lost", error=str(error))
            except Exception:  # if this thread died, `send` would take it for running and start no other
                log.exception("task_failed", task="signals")
            time.sleep(min(len(batch) * _PAUSE_SECONDS, _LONGEST_PAUSE.get(channel, _PAUSE_SECONDS)))

    def _take(self, channel: str) -> list[Iterable[str]]:
        with self._lock:
            if batch := self._pending[channel]:
                self._pending[channel] = []
            else:
                del self._pending[channel]
        return batch

    def _notify_or_retry(self, channel: str, topics: list[str]) -> None:
        """One retry is enough for a broken connection. After an outage, listeners wake everybody anyway."""
        try:
            self._notify(channel, topics)
        except DatabaseUnavailable:
            time.sleep(_RECONNECT_SECONDS)
            self._notify(channel, topics)

    def _notify(self, channel: str, topics: list[str]) -> None:
        with self._database.connection() as connection:
            for start in range(0, len(topics), _TOPICS_PER_NOTIFY):
                payload = " ".join(topics[start : start + _TOPICS_PER_NOTIFY])
                driver(connection).execute("SELECT pg_notify(%s, %s)", (channel, payload))


def listen(
    url: str,
    channel: str,
    stop: threading.Event,
    *,
    on_topics: Callable[[list[str]], None],
    on_connect: Callable[[], None],
) -> None:
    """Listens until `stop`. `on_connect` runs whenever signals may have been missed."""
    while not stop.is_set():
        try:
            with closing(connect(url, timeout=TIMEOUT)) as connection:
                connection.execute(sql.SQL("LISTEN {}").format(sql.Identifier(channel)))
                on_connect()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_PING_SECONDS):
                        on_topics(notice.payload.split())
                    connection.execute("SELECT")  # silence may also be a dead connection
        except psycopg.Error as error:
            if not stop.is_set():
                log.warning("listener_lost", error=str(error).partition("\n")[0])
            stop.wait(_RECONNECT_SECONDS)
