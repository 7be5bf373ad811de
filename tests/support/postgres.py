"""A PostgreSQL to throw away."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from piepmatz_api.runtime.cluster import Cluster
from piepmatz_api.settings import Settings

_FAST = {"fsync": "off", "full_page_writes": "off", "max_connections": 400, "max_wal_size": "128MB"}


def scratch_space() -> Path | None:
    """Memory, where there is plenty: a database is 300 files, which a disk can take a second to delete."""
    memory = Path("/dev/shm")
    return memory if memory.is_dir() and shutil.disk_usage(memory).free > 4 * 2**30 else None


@contextmanager
def running_postgres(**options: object) -> Iterator[str]:
    """The URL of a new cluster's superuser, in the database `postgres`. Options are server settings."""
    place = None if options.get("fsync") == "on" else scratch_space()  # in memory, fsync would be free
    with TemporaryDirectory(prefix="piepmatz-test-", dir=place) as folder:
        cluster = Cluster(Path(folder, "postgres"), Settings.from_environment().postgres_bin, _FAST | options)
        cluster.create("--no-sync")
        server = cluster.start()
        try:
            with cluster.url() as url:
                yield url
        finally:
            server.stop()
