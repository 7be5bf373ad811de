"""PostgreSQL refuses to run as root, so root runs it under another account."""

import os
import pwd
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from piepmatz_api.runtime.errors import OperatorError


def hand_over(folder: Path) -> None:
    """If root owns the folder, give it and all in it to an account that may run PostgreSQL."""
    if os.geteuid() != 0 or folder.stat().st_uid != 0:
        return
    account = _unprivileged_account()
    # The folder itself comes last: it is the sign that this has been done.
    for path in (*folder.rglob("*"), folder):
        os.chown(path, account.pw_uid, account.pw_gid, follow_symlinks=False)


@contextmanager
def as_owner_of(folder: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """The folder's path as its owner can reach it, and the options for `Popen` to run as that owner."""
    if os.geteuid() != 0:
        yield str(folder), {"pass_fds": ()}
        return
    owner = folder.stat()
    # The owner may be unable to get to the folder, as when it lies under /root. Rather than open up the
    # folders above it, pass it already open: Linux has a path for that.
    descriptor = os.open(folder, os.O_RDONLY)
    shortcut = Path(f"/proc/self/fd/{descriptor}")
    try:
        yield (
            str(shortcut if shortcut.exists() else folder),
            {"user": owner.st_uid, "group": owner.st_gid, "extra_groups": (), "pass_fds": (descriptor,)},
        )
    finally:
        os.close(descriptor)


def _unprivileged_account() -> pwd.struct_passwd:
    for name in ("postgres", "nobody"):
        with suppress(KeyError):
            return pwd.getpwnam(name)
    raise OperatorError(
        "PostgreSQL does not run as root. Add a user `postgres`, or run this as another user."
    )
