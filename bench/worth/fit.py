"""Fits the weights of a position's worth to folders that collect.js wrote, and prints them. See docs/odds.md."""

import json
import sys

import numpy as np

TRAITS, UNITS, ROUNDS, BATCH, DECAY = 35, 16, 40, 512, 1e-5
# The worth of a stuck position comes from an exact mean, with none of the luck of a sweep.
STUCK_WEIGHT = 3


def load(folders):
    tables = [[], [], [], []]
    for folder in folders:
        first = sum(map(len, tables[0]))
        positions = np.fromfile(f"{folder}/positions", np.float32).reshape(-1, TRAITS)
        outcomes = np.fromfile(f"{folder}/outcomes").reshape(-1, 4) + [first, first, first, 0]
        sweeps = np.fromfile(f"{folder}/sweeps").reshape(-1, 4) + [first, 0, 0, 0]
        sweeps[sweeps[:, 1] >= 0, 1] += first
        endgames = np.fromfile(f"{folder}/endgames").reshape(-1, 3) + [first, 0, 0]
        for table, rows in zip(tables, (positions, outcomes, sweeps, endgames)):
            table.append(rows)
    return map(np.concatenate, tables)


positions, outcomes, sweeps, endgames = load(sys.argv[1:])
mean, deviation = positions[::7].mean(0, float), positions[::7].std(0, float)
positions -= mean
positions /= deviation

starts = lambda column: np.flatnonzero(np.diff(column, prepend=-1))
guess_starts = starts(outcomes[:, 1])
stuck_starts = starts(outcomes[guess_starts, 0])
stuck = outcomes[guess_starts[stuck_starts], 0]
inputs = positions[np.concatenate([stuck, sweeps[:, 0], endgames[:, 0]]).astype(int)]
# A worth counts every toss as won, so each result is weighted by its chance of losing none.
survivals = np.concatenate([sweeps[:, 3], endgames[:, 2]])
weights = np.concatenate([np.full(len(stuck), STUCK_WEIGHT), survivals / survivals.mean()]).astype(np.float32)

random = np.random.default_rng(1)
hidden, bias, output, direct, constant = parameters = [
    np.asarray(values, np.float32)
    for values in (random.normal(0, 0.1, (TRAITS, UNITS)), random.normal(0, 0.5, UNITS), [0] * UNITS, [0] * TRAITS, [-0.3])
]


def forward(traits):
    """The same network as worth.ts. Returns the worth, the hidden units and their slopes."""
    sums = traits @ hidden + bias
    roots = np.sqrt(sums * sums + 1)
    units = sums + roots
    return np.exp(units @ output + traits @ direct + constant), units, units / roots


def targets():
    """A stuck position is worth its best guess, and any other what its sweep led to."""
    worth = np.concatenate([forward(positions[at : at + 4096])[0] for at in range(0, len(positions), 4096)])
    guesses = np.add.reduceat(worth[outcomes[:, 2].astype(int)] * outcomes[:, 3], guess_starts)
    swept = np.where(sweeps[:, 1] >= 0, worth[sweeps[:, 1].astype(int)], sweeps[:, 2])
    return np.concatenate([np.maximum.reduceat(guesses, stuck_starts), swept, endgames[:, 1]]).astype(np.float32)


def descend():
    """Adam on the Poisson loss, with fresh targets for each pass."""
    firsts, seconds = ([np.zeros_like(each) for each in parameters] for _ in range(2))
    step = 0
    for done in range(ROUNDS):
        wanted, order = targets(), random.permutation(len(inputs))
        for at in range(0, len(order), BATCH):
            rows, step = order[at : at + BATCH], step + 1
            rate = 4e-3 * min(step / 200, 1, 2 - 2 * (done + at / len(order)) / ROUNDS) ** 1.5
            traits = inputs[rows]
            worth, units, slopes = forward(traits)
            error = weights[rows] * (worth - wanted[rows]) / BATCH
            back = np.outer(error, output) * slopes
            gradients = traits.T @ back + DECAY * hidden, back.sum(0), error @ units + DECAY * output, error @ traits, error.sum()
            for parameter, first, second, gradient in zip(parameters, firsts, seconds, gradients):
                first += 0.1 * (gradient - first)
                second += 0.005 * (gradient * gradient - second)
                parameter -= rate * first / (np.sqrt(second / (1 - 0.995**step)) + 1e-8)


def polish():
    """Newton steps on the last layer, which bring the worths and their own targets into agreement."""
    worth, units, _ = forward(inputs)
    terms = np.column_stack([units, inputs, np.ones(len(inputs))])
    inverse = np.linalg.inv((terms.T * weights * worth) @ terms + 3 * np.eye(terms.shape[1]))
    for _ in range(14):
        errors = targets() - forward(inputs)[0]
        changes = np.split(inverse @ ((weights * errors) @ terms), [UNITS, -1])
        for parameter, change in zip((output, direct, constant), changes):
            parameter += change
    print("error on stuck positions:", errors[: len(stuck)].std(), file=sys.stderr)


def unscaled(row, last):
    return [round(float(value), 4) for value in [*(row / deviation), last - (row * mean / deviation).sum()]]


descend()
polish()
# Most units decay to a constant, which the direct row can hold.
is_live = np.abs(hidden).max(0) > 0.01
constant += (bias + np.sqrt(bias * bias + 1))[~is_live] @ output[~is_live]
rows = [unscaled(hidden[:, unit], bias[unit]) for unit in np.flatnonzero(is_live)]
outputs = [round(float(value), 5) for value in output[is_live]]
json.dump({"direct": unscaled(direct, constant[0]), "hidden": rows, "output": outputs}, sys.stdout)
