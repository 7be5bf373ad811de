from pathlib import Path

import click

from piepmatz_api.commands.common import data_dir_option, database_settings
from piepmatz_api.runtime.database import bring_up_to_date


@click.command()
@data_dir_option
def migrate(data_dir: Path | None) -> None:
    """Bring the database's tables up to this release."""
    with database_settings(data_dir, create=True) as settings:
        bring_up_to_date(settings)
    click.echo("The database is up to date.")
