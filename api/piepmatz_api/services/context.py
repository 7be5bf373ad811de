"""What every service works with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from piepmatz_api.services.watching import Watchers
from piepmatz_api.settings import Settings
from piepmatz_api.store.database import Database
from piepmatz_api.store.signals import Sender


def system_time() -> datetime:
    """In whole milliseconds, which is all that answers show."""
    now = datetime.now(UTC)
    return now.replace(microsecond=now.microsecond // 1000 * 1000)


@dataclass(frozen=True)
class Context:
    settings: Settings
    database: Database
    signals: Sender
    watchers: Watchers = field(default_factory=Watchers)
    now: Callable[[], datetime] = system_time

    def close(self) -> None:
        self.watchers.close()
        self.signals.finish()
        self.database.close()
