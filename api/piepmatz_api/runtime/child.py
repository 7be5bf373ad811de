"""Processes that do not outlive the one that started them."""

import os
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

STOP_SECONDS = 30

# A process that is killed outright cannot stop its children. So each child has a guard, which reads a pipe
# that only the parent holds. The kernel closes that pipe however the parent ends, on every Unix.
_GUARD = """
read -r _ && exit
kill -s "$2" "$1"
left=$3
while [ "$left" -gt 0 ] && kill -s 0 "$1"; do sleep 1; left=$((left - 1)); done
kill -s KILL -- "-$1"
"""


class Child:
    """A running program. It leads a process group, so that Ctrl-C reaches only the parent, which then stops
    its children in the right order, and so that whatever the program leaves behind can be found."""

    def __init__(
        self, command: Sequence[str], *, stop_signal: signal.Signals = signal.SIGTERM, **options: Any
    ) -> None:
        self._stop_signal = stop_signal
        # Not a session: Linux may share the processor out by session, and `nice` counts only within one.
        self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0, **options)
        self.pid = self._process.pid
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", _GUARD, "guard", str(self.pid), stop_signal.name[3:], str(STOP_SECONDS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    @property
    def status(self) -> int | None:
        """None while it runs; then its exit status, or minus the signal that ended it."""
        return self._process.poll()

    def ask_to_stop(self) -> None:
        self._process.send_signal(self._stop_signal)

    def stop(self) -> int:
        self.ask_to_stop()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(STOP_SECONDS)
        return self.kill()

    def kill(self) -> int:
        """End it and the rest of its group at once. Once is enough: later its id may be another's."""
        if self._guard.stdin and not self._guard.stdin.closed:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
            self._guard.communicate(b"\n")
        return self._process.wait()
