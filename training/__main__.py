"""`python -m training`: the recorded schedule, from random weights to the files that `master` plays with."""

import random
import time
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from piepmatz_engine.bots.master import features
from piepmatz_engine.bots.master.compiling import WIDTH
from piepmatz_engine.bots.master.network import HIDDEN, WEIGHTS, Workspace, aligned
from piepmatz_engine.bots.master.rules import GAME
from training.deals import deal_all, first_game
from training.self_play import MOST_STEPS, STEP, descend, learn_from

#: The games behind each step of Adam.
BATCH = 32
_WARM_UP_STEPS = 200


class Stage(NamedTuple):
    rules: str
    players: int
    games: int
    #: The learning rate at first. It falls to almost nothing by the stage's end.
    rate: float
    #: The stage whose weights this one starts from.
    after: str | None = None

    @property
    def name(self):
        return f"{self.rules}{self.players}"


SCHEDULE = (
    Stage("basic", 2, 900_000, 0.003),
    Stage("tabletop", 2, 350_000, 0.002, after="basic2"),
    Stage("basic", 4, 300_000, 0.002, after="basic2"),
    Stage("tabletop", 4, 150_000, 0.002, after="basic4"),
    Stage("basic", 3, 80_000, 0.0015, after="basic4"),
    Stage("tabletop", 3, 80_000, 0.0015, after="tabletop4"),
)


@click.command()
@click.option("--seed", default=0, show_default=True)
@click.option("--scale", default=1.0, show_default=True, help="Multiplies every stage's games.")
@click.option(
    "--into", default=WEIGHTS, type=click.Path(path_type=Path), help="[default: the engine's folder]"
)
@click.argument("stages", nargs=-1, type=click.Choice([stage.name for stage in SCHEDULE]))
def main(seed, scale, into, stages):
    """Trains the named STAGES, or else all of them."""
    into.mkdir(parents=True, exist_ok=True)
    for stage in (each for each in SCHEDULE if each.name in stages or not stages):
        began = time.process_time()
        start = np.load(into / f"{stage.after}.npy") if stage.after else random_weights(seed)
        weights, error = train(stage._replace(games=round(scale * stage.games)), start, seed)
        np.save(into / f"{stage.name}.npy", weights.astype(np.float16))
        print(f"{stage.name}: error {error:.2f} points, {time.process_time() - began:.0f} s", flush=True)


def random_weights(seed):
    weights = (0.1 * np.random.default_rng(seed).standard_normal((features.ROWS, WIDTH))).astype(np.float32)
    weights[features.LINKS : features.DENSE] *= 5
    weights[features.MARGIN_OF_SPECIES : features.WIN_OF_TABLE] = np.resize([0.35, -0.35], WIDTH)
    weights[features.WIN_OF_TABLE :] = 0
    weights[features.WIN_OF_MARGIN], weights[features.MARGIN_OF_STAKE :] = 0.6, 0.3
    return weights


def train(stage, start, seed):
    """Returns the weights, and the root mean square of the margins' errors in the stage's last fifth."""
    space = Workspace(start)
    source, deals = first_game(stage.rules, stage.players, random.Random(seed)), np.zeros(BATCH, GAME)
    seen, decisions = np.zeros(MOST_STEPS, features.INPUTS), np.zeros(MOST_STEPS, STEP)
    # The gradient's last rows hold the slopes of the layers.
    rows = np.dtype([("rows", np.float32, (features.ROWS + HIDDEN, WIDTH))])
    gradient, mean, square = (aligned(rows)["rows"][0] for _ in range(3))
    steps, errors = max(1, stage.games // BATCH), []
    for step in range(steps):
        deal_all(source, deals, space.judge)
        errors.append(learn_from(deals, space.games, space.judge, space.inputs, seen, decisions, gradient))
        rate = stage.rate * min(1, (step + 1) / _WARM_UP_STEPS) * (1.01 - step / steps)
        descend(space.judge, gradient, mean, square, np.float32(rate))
        space.clear_cache()
    return space.judge["weights"][0], np.mean(errors[4 * steps // 5 :]) ** 0.5


if __name__ == "__main__":
    main()
