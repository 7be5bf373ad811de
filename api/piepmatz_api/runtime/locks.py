"""File locks. The kernel frees one when its last holder ends, so that none is ever stale."""

import fcntl
from pathlib import Path
from typing import IO


def open_lock(path: Path) -> IO[bytes]:
    """Closing the file lets go of the lock, unless a child has inherited it."""
    return path.open("ab")


def try_lock(file: IO[bytes]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
