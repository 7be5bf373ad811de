"""A PostgreSQL to throw away."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from piepmatz_api.runtime.cluster import Cluster
from piepmatz_api.settings import Settings

_FAST = {"fsync": "off", "full_page_writes": "off", "max_connections": 400}


@contextmanager
def running_postgres(**options: object) -> Iterator[str]:
    """The URL of a new cluster's superuser, in the database `postgres`. Options are server settings."""
    with TemporaryDirectory(prefix="piepmatz-test-") as folder:
        cluster = Cluster(Path(folder, "postgres"), Settings.from_environment().postgres_bin, _FAST | options)
        cluster.create("--no-sync")
        server = cluster.start()
        try:
            with cluster.url() as url:
                yield url
        finally:
            server.stop()
