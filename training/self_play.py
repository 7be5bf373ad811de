"""Games of the network against itself, and the gradient that TD(λ) takes from them."""

import numpy as np

from piepmatz_engine.bots.master import features as f
from piepmatz_engine.bots.master import policy, rules
from piepmatz_engine.bots.master.compiling import (
    WIDTH,
    compiled,
    entry_point,
    filled,
    load,
    store,
    total,
    where_positive,
)
from piepmatz_engine.bots.master.network import (
    ALL_PERCHES,
    ALL_SPECIES,
    HIDDEN,
    PERCHES,
    POOLED,
    POOLING,
    by_clock,
    chance,
    evaluate,
    margin_weights,
)
from piepmatz_engine.bots.master.policy import DRAW, PLAY, PLAYING

#: The λ of TD(λ): how much a target leans on what came later, and not on the next estimate.
TRACE = 0.7
#: One decision in so many tries a random option, unless that is more than so many points behind the best.
EXPLORE, EXPLORE_WINDOW = 6, 2.0
#: How much an error in the chance of winning counts, beside one of a point in the margin.
WIN_WEIGHT = 4.0

#: A decision: whose, and the margin and the chance of the option that was taken and of the best one.
STEP = np.dtype([("seat", np.int64), ("taken", np.float32, 2), ("best", np.float32, 2)], align=True)
MOST_STEPS = 400


@entry_point
def learn_from(deals, games, judges, inputs, seen, steps, gradient):
    """Plays each deal, and adds to the gradient. Returns the mean squared error of the margins."""
    judge, squares, count = judges[0], 0.0, 0
    for deal in range(len(deals)):
        games[PLAYING] = deals[deal]
        length = _play(games, judge, inputs[0], seen, steps)
        game = games[PLAYING]
        for seat in range(game.players):
            margin, win = rules.margin(game, seat), rules.share_of_win(game, seat)
            for index in range(length - 1, -1, -1):
                step = steps[index]
                if step.seat == seat:
                    squares += _learn(judge, seen[index], game, margin, win, gradient) ** 2
                    # Building on the best option keeps the price of exploring out of earlier targets.
                    margin = step.best[0] + TRACE * (margin - step.taken[0])
                    win = step.best[1] + TRACE * (win - step.taken[1])
        count += length
    return squares / count


@compiled
def _play(games, judge, inputs, seen, steps):
    game, length, phase = games[PLAYING], 0, np.int64(PLAY)
    while True:
        count = policy.list_options(game, phase, judge)
        best = policy.judge_options(games, phase, count, judge, inputs)
        taken = best if rules.random_below(game, np.int64(EXPLORE)) else rules.random_below(game, count)
        if judge.margins[taken] < judge.margins[best] - EXPLORE_WINDOW:
            taken = best
        step = steps[length]
        step.seat = game.seat
        step.taken[0], step.taken[1] = judge.margins[taken], judge.chances[taken]
        step.best[0], step.best[1] = judge.margins[best], judge.chances[best]
        policy.describe_option(games, phase, judge.options[taken], seen[length])
        policy.take_option(game, phase, judge.options[taken], np.bool_(False))
        length += 1
        phase = DRAW if rules.must_draw(game) else PLAY
        if phase == PLAY and rules.end_turn(game):
            policy.finish(games, np.int64(-1), judge.options[0])
            return length


@compiled
def _learn(judge, inputs, game, target_margin, target_win, gradient):
    """Backpropagation. The chance of winning learns from the margin, but does not change it."""
    weights, layers, slopes = judge.weights, judge.layers, gradient[f.ROWS :]
    margin, log_odds = evaluate(judge, inputs, game)
    error, surprise = filled(target_margin - margin), WIN_WEIGHT * (target_win - chance(log_odds))
    of_species = _learn_margin(judge, inputs, f.MARGIN_OF_SPECIES, ALL_SPECIES, error, gradient)
    of_perches = _learn_margin(judge, inputs, f.MARGIN_OF_PERCHES, ALL_PERCHES, error, gradient)
    of_table = _learn_margin(judge, inputs, f.MARGIN_OF_TABLE, HIDDEN, error, gradient)
    for index in range(2):
        gradient[f.MARGIN_OF_STAKE + index, inputs.clock] += (target_margin - margin) * inputs.at_stake[index]
    _raise(gradient, f.WIN_OF_TABLE, filled(surprise) * load(layers, HIDDEN))
    gradient[f.WIN_OF_MARGIN, inputs.clock] += surprise * margin / 4

    slope = of_table + filled(surprise) * load(weights, f.WIN_OF_TABLE)
    slope = where_positive(load(layers, HIDDEN), slope)
    _raise_inputs(gradient, inputs, f.TABLE, slope)
    for unit in range(WIDTH):
        _raise(gradient, f.DENSE + unit, filled(layers[POOLED, unit]) * slope)
        slopes[POOLED, unit] = total(slope * load(weights, f.DENSE + unit)) * POOLING

    for each in range(game.species):
        store(slopes, each, load(slopes, POOLED) + of_species)
    for each in range(game.perch_count):
        slope = load(slopes, POOLED) + of_perches
        slope = where_positive(load(layers, PERCHES + each), slope)
        _raise_inputs(gradient, inputs, each, slope)
        for link in range(2):
            _raise(gradient, f.LINKS + link, slope * load(layers, inputs.linked[each, link]))
            _raise(slopes, inputs.linked[each, link], slope * load(weights, f.LINKS + link))
    for each in range(game.species):
        f.spell_out(inputs, each, game.rules, game.players)
        _raise_inputs(gradient, inputs, f.SPECIES, where_positive(load(layers, each), load(slopes, each)))
    return target_margin - margin


@compiled
def _learn_margin(judge, inputs, row, layer, error, gradient):
    """For the weights from one layer to the margin. Returns that layer's share of the error."""
    _raise(gradient, row, error * load(judge.layers, layer))
    _raise(gradient, by_clock(inputs, row), error * load(judge.layers, layer))
    return error * margin_weights(judge.weights, inputs, row)


@compiled
def _raise_inputs(gradient, inputs, group, slope):
    for index in range(inputs.counts[group]):
        row = inputs.rows[group, index]
        store(gradient, row, load(gradient, row) + filled(inputs.factors[group, index]) * slope)


@compiled
def _raise(gradient, row, slope):
    store(gradient, row, load(gradient, row) + slope)


@entry_point
def descend(judges, gradient, mean, square, rate):
    """A step of Adam. It leaves the gradient at zero.

    The tiny terms keep the averages of unused rows from fading into subnormal numbers, which are slow.
    """
    weights = judges[0].weights
    for row in range(f.ROWS):
        for unit in range(WIDTH):
            slope, gradient[row, unit] = gradient[row, unit], 0
            mean[row, unit] += np.float32(0.1) * (slope + np.float32(1e-12) - mean[row, unit])
            square[row, unit] += np.float32(0.005) * (slope * slope + np.float32(1e-12) - square[row, unit])
            weights[row, unit] += rate * mean[row, unit] / np.sqrt(square[row, unit] + np.float32(1))
