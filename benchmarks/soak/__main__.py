import signal
import sys

import click

from benchmarks.soak.running import TOPOLOGIES, UnknownFault, soak

_MOST_SHOWN = 50


@click.command(context_settings={"show_default": True})
@click.option("--topology", type=click.Choice(list(TOPOLOGIES)), default="plain")
@click.option("--games", type=click.IntRange(1), default=1000)
@click.option(
    "--faults", type=click.IntRange(0), default=20, help="Every kind comes once before any repeats."
)
@click.option("--only", multiple=True, metavar="FAULT", help="A fault's name, as reported. Can be repeated.")
@click.option("--nodes", type=click.IntRange(1), default=3)
@click.option("--workers", type=click.IntRange(1), default=1, help="Web workers on each node.")
@click.option("--seed", default=1, help="Fixes the deals, the people's choices and the order of the faults.")
@click.option(
    "--seconds", type=click.IntRange(1), default=1200, help="A game not over by then is a violation."
)
def main(**options):
    """Plays whole games on several nodes while things break, and checks that nothing was lost."""
    try:
        report = soak(**options)
    except UnknownFault as error:
        raise click.UsageError(str(error)) from None
    for title, counts in (("Faults", report.faults), ("Play", report.counts)):
        click.echo(title)
        for name, count in sorted(counts.items()):
            click.echo(f"{count:>9,}  {name}")
    click.echo(f"Violations: {len(report.violations)}")
    for violation in report.violations[:_MOST_SHOWN]:
        click.echo(f"  {violation}")
    sys.exit(1 if report.violations else 0)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it clears up, as for Ctrl-C
    main()
