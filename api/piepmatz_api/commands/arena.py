"""`piepmatz arena`: bots against each other."""

import json
import math
import os
import sys
from dataclasses import asdict

import click
from tqdm import tqdm

from piepmatz_api.arena.entrants import ArenaError, enter
from piepmatz_api.arena.games import DealOutcomes, Match, play_match
from piepmatz_api.arena.standings import Standing, standings
from piepmatz_engine.bots import HARD_SECONDS
from piepmatz_engine.rulesets import PLAYER_COUNTS, RULESETS


@click.command()
@click.argument("bots", nargs=-1, required=True)
@click.option("--rules", type=click.Choice(list(RULESETS)), default="basic", show_default=True)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    default=100,
    show_default=True,
    help="Rounded up, so that every bot plays every deal from every seat.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same deals.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    help=f"Processor time a move for hard and montecarlo.  [default: {HARD_SECONDS}]",
)
@click.option(
    "--playouts",
    type=click.IntRange(min=0),
    help="Playouts a move, in place of a time: the match then repeats exactly.",
)
@click.option(
    "--jobs", type=click.IntRange(min=1), help="Processes to play in.  [default: one for each core]"
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as one line of JSON.")
def arena(
    bots: tuple[str, ...],
    rules: str,
    games: int,
    seed: int,
    seconds: float | None,
    playouts: int | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play two to four BOTS against each other and print their win shares.

    A bot is easy, normal or hard; one of the yardsticks random, greedy and montecarlo; or your own,
    as FILE.py:CLASS or MODULE:CLASS.

    \b
    piepmatz arena normal easy --games 400
    piepmatz arena my_bot.py:MyBot normal normal --rules tabletop
    """
    if len(bots) not in PLAYER_COUNTS:
        raise click.UsageError(f"name two to four bots, one for each seat, not {len(bots)}")
    if seconds is not None and not math.isfinite(seconds):
        raise click.BadParameter("must be a finite number", param_hint="--seconds")
    if seconds is None and playouts is None:
        seconds = HARD_SECONDS
    match, deals = Match(bots, rules, seed, seconds, playouts), math.ceil(games / len(bots))
    played: list[DealOutcomes] = []
    try:
        for name in bots:
            enter(name, seconds, playouts)
        with tqdm(total=deals * len(bots), unit="game", leave=False, disable=None) as bar:
            for deal in play_match(match, deals, jobs or _cores()):
                played.append(deal)
                bar.update(len(deal))
    except ArenaError as error:
        raise click.ClickException(str(error)) from error
    except KeyboardInterrupt:
        if not played:
            raise
        click.echo("Interrupted; these are the deals that were finished.", err=True)
    _report(match, len(played), standings(bots, played), as_json)
    if len(played) < deals:
        sys.exit(130)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _report(match: Match, deals: int, table: list[Standing], as_json: bool) -> None:
    games = deals * len(table)
    if as_json:
        click.echo(json.dumps({**asdict(match), "games": games, "standings": [asdict(row) for row in table]}))
        return
    width = max(len(row.bot) for row in table)
    click.echo(f"{games} games on {deals} deals, {match.rules} rules, seed {match.seed}\n")
    click.echo(f"{'bot':{width}}    wins      95% interval  points  ms a move  longest")
    for row in table:
        click.echo(
            f"{row.bot:{width}}  {row.win_share:6.1%}  {row.low:6.1%} to {row.high:6.1%}"
            f"  {row.mean_points:6.1f}  {1000 * row.mean_seconds:9.1f}  {1000 * row.max_seconds:7.1f}"
        )
