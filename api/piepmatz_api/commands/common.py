"""What the commands share: the way to the database, and errors that take one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import click
import psycopg
from sqlalchemy.exc import DBAPIError

from piepmatz_api.core.db.driver import ctrl_c_without_cancel
from piepmatz_api.runtime.data_folder import DataFolder
from piepmatz_api.runtime.database import check_reachable, explain
from piepmatz_api.runtime.errors import OperatorError
from piepmatz_api.settings import SettingError, Settings

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder of the private PostgreSQL, used without DATABASE_URL. "
    "[default: PIEPMATZ_DATA_DIR, or ~/.local/share/piepmatz]",
)


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Spare the operator a traceback where the fault is not the program's."""
    try:
        yield
    except (OperatorError, SettingError) as error:
        raise click.ClickException(str(error)) from None
    except (psycopg.Error, DBAPIError) as error:
        if advice := explain(error.orig if isinstance(error, DBAPIError) else error):
            raise click.ClickException(advice) from None
        raise


@contextmanager
def database_settings(data_dir: Path | None, *, create: bool = False) -> Iterator[Settings]:
    """The settings, with a `database_url` that can be connected to.

    That is DATABASE_URL, or else the data folder's PostgreSQL, which is started for the duration unless a
    server is running it. Only with `create` may the folder be new, so that a mistyped path is noticed.
    """
    with one_line_errors(), ctrl_c_without_cancel():
        settings = Settings.from_environment()
        if settings.database_url:
            check_reachable(settings)
            yield settings
        else:
            with DataFolder.chosen(data_dir, settings).attach(create=create) as url:
                yield replace(settings, database_url=url, direct_database_url=None)
