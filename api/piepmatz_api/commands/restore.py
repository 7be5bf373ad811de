"""`piepmatz restore`."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import click

from piepmatz_api.commands.common import data_dir_option, database_settings, one_line_errors
from piepmatz_api.runtime import backups


@click.command()
@click.argument("file", type=click.File("rb"))
@data_dir_option
def restore(file: IO[bytes], data_dir: Path | None) -> None:
    """Fill a new data folder or an empty database from a backup, and migrate it.

    It never overwrites, and a failure leaves the database empty. Give - for standard input.
    """
    with one_line_errors(), _rewindable(file) as backup:
        backups.check_signature(backup)  # before a data folder is made for it
        with database_settings(data_dir, create=True) as settings:
            backups.load(settings, backup)
    click.echo("Restored. The database is up to date, and ready for `piepmatz serve`.")


@contextmanager
def _rewindable(file: IO[bytes]) -> Iterator[IO[bytes]]:
    if file.seekable():
        with open(file.fileno(), "rb", buffering=0, closefd=False) as same:
            yield same
    else:
        with TemporaryFile(buffering=0) as copy:
            shutil.copyfileobj(file, copy)
            yield copy
