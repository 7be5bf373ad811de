"""`piepmatz backup`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp
from typing import IO

import click

from piepmatz_api.commands.common import data_dir_option, database_settings
from piepmatz_api.runtime import backups


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace FILE, once the new backup is whole.")
@data_dir_option
def backup(file: Path, overwrite: bool, data_dir: Path | None) -> None:
    """Write the whole database to FILE, beside a running server or without one.

    The file holds every card and address, so only its owner can read it. Give - for standard output.
    """
    if str(file) == "-":
        if sys.stdout.isatty():
            raise click.ClickException("A backup is not for the terminal. Redirect it, or name a file.")
        with database_settings(data_dir) as settings:
            backups.dump(settings, sys.stdout.buffer)
        return
    with _whole_or_not_at_all(file, overwrite) as draft, database_settings(data_dir) as settings:
        backups.dump(settings, draft)
    click.echo(f"Wrote {click.format_filename(file)} ({file.stat().st_size:,} bytes).")


@contextmanager
def _whole_or_not_at_all(file: Path, overwrite: bool) -> Iterator[IO[bytes]]:
    shown = click.format_filename(file)

    def check_free() -> None:
        if file.exists() and not file.is_file():
            raise click.ClickException(f"{shown} is not an ordinary file. Give - to write to a pipe.")
        if file.exists() and not overwrite:
            raise click.ClickException(f"{shown} exists. Choose another name, or add --overwrite.")

    try:
        check_free()
        descriptor, name = mkstemp(prefix="piepmatz-", suffix=".partial", dir=file.parent)
        try:
            with os.fdopen(descriptor, "wb") as draft:
                yield draft
                os.fsync(draft)
            check_free()
            Path(name).replace(file)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise click.ClickException(
            f"Cannot write {shown} ({error.strerror}). Choose another place."
        ) from None
