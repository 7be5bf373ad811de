from pathlib import Path

import click

from piepmatz_api.commands.common import data_dir_option, one_line_errors
from piepmatz_api.runtime import node
from piepmatz_api.settings import Settings


@click.command()
@data_dir_option
def worker(data_dir: Path | None) -> None:
    """Run only bots, deadlines and alerts.

    This is the other half of `piepmatz serve --no-worker`. Any number may share a database.
    """
    with one_line_errors():
        node.work(Settings.from_environment(), data_dir)
