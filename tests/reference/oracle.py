"""The learning rules of docs/rules.md, written slowly and plainly, as a second opinion on the C++ core.

Needs NumPy and SciPy. Arguments and results have the names and shapes that docs/api.md gives them.
It checks no input, and does not handle overflow.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.optimize import linprog, nnls

Settings = dict[str, Any]
Epoch = tuple[np.ndarray, float, int, float]  # weights, bias, updates, loss

TEXTBOOKS: dict[str, Settings] = {
    "raschka-2022": dict(labels="0/1", init="normal", update="error", loss="mse"),
    "raschka-2019": dict(labels="-1/+1", init="normal-bias-first", update="error", loss="half-sse"),
    "raschka-2015": dict(labels="-1/+1", init="zeros", update="error", loss="half-sse"),
    "hagan": dict(labels="0/1", init="zeros", update="error", loss="mse"),
    "classic": dict(labels="-1/+1", init="zeros", update="margin", loss="half-sse"),
}


def resolve(settings: Settings) -> Settings:
    rule, book = settings.get("rule", "perceptron"), settings.get("textbook", "raschka-2022")
    order = "shuffle" if rule == "adaline-sgd" and book.startswith("raschka") else "given"
    defaults = dict(TEXTBOOKS[book], rule=rule, order=order, eta=0.01, epochs=50, seed=1)
    defaults.update(batchSize=1, useBias=True, standardize=False)
    if book == "hagan" and rule.startswith("adaline"):
        defaults["labels"] = "-1/+1"
    return defaults | settings


def prepare(data: dict[str, Any], s: Settings) -> tuple[np.ndarray, np.ndarray]:
    """Returns the rows as trained on, and which of them belong to the high class."""
    X = np.array(data["X"], dtype=float)
    if s["standardize"]:
        varies = np.ptp(X, axis=0) > 0
        centred = X - X.cumsum(0)[-1] / len(X)
        sd = np.sqrt((centred**2).cumsum(0)[-1] / len(X))
        X = np.where(varies, centred / np.where(varies, sd, 1), 0.0)
    _, high = data.get("classes") or sorted(set(data["y"]))
    return X, np.array([label == high for label in data["y"]])


def targets(high: np.ndarray, s: Settings) -> np.ndarray:
    return np.where(high, 1.0, 0.0 if s["labels"] == "0/1" else -1.0)


def start(rng: np.random.RandomState, d: int, s: Settings) -> tuple[np.ndarray, float]:
    match s["init"]:
        case "zeros":
            w, b = np.zeros(d), 0.0
        case "normal":
            w, b = rng.normal(0, 0.01, d), 0.0
        case "normal-bias-first":
            b, *w = rng.normal(0, 0.01, d + 1)
        case "integers":
            b, *w = rng.randint(-10, 11, d + 1)
        case given:
            w, b = given["weights"], given["bias"]
    return np.array(w, dtype=float), float(b) if s["useBias"] else 0.0


def net_input(X: np.ndarray, w: np.ndarray, b: float) -> np.ndarray:
    """Sums left to right, bias last. np.dot may reorder or fuse, which moves exact ties."""
    z = X[..., 0] * w[0]
    for j in range(1, len(w)):
        z = z + X[..., j] * w[j]
    return z + b


def fires(z: np.ndarray, s: Settings) -> np.ndarray:
    if not s["rule"].startswith("adaline"):
        return z > 0 if s["update"] == "margin" else z >= 0
    return z >= (0.5 if s["labels"] == "0/1" else 0.0)


def perceptron_factor(z: float, high: bool, s: Settings) -> float:
    """What multiplies eta·x in the update: 0 where the sample is left alone."""
    sign = 1.0 if high else -1.0
    if s["update"] == "margin":
        return sign if sign * z <= 0 else 0.0
    return 0.0 if fires(z, s) == high else sign * (1 if s["labels"] == "0/1" else 2)


def count_errors(X: np.ndarray, high: np.ndarray, w: np.ndarray, b: float, s: Settings) -> int:
    return int((fires(net_input(X, w, b), s) != high).sum())


def perceptron_epochs(X: np.ndarray, high: np.ndarray, s: Settings) -> Iterator[Epoch]:
    rng, n = np.random.RandomState(s["seed"]), len(X)
    w, b = start(rng, X.shape[1], s)
    answer, order = (w, b), np.arange(n)
    sum_w, sum_b, seen = 0.0, 0.0, 0
    for _ in range(s["epochs"]):
        if s["order"] == "shuffle":
            order = order[rng.permutation(n)]
        updates = 0
        for i in order:
            if s["order"] == "random-mistake":
                wrong = [k for k, z in enumerate(net_input(X, w, b)) if perceptron_factor(z, high[k], s)]
                if not wrong:
                    break
                i = wrong[rng.randint(len(wrong))]
            if factor := perceptron_factor(net_input(X[i], w, b), high[i], s):
                step = s["eta"] * factor
                w, b, updates = w + step * X[i], b + step * s["useBias"], updates + 1
                if s["rule"] != "pocket" or count_errors(X, high, w, b, s) < count_errors(X, high, *answer, s):
                    answer = (w, b)
            if s["rule"] == "averaged":
                sum_w, sum_b, seen = sum_w + w, sum_b + b, seen + 1
                answer = (sum_w / seen, sum_b / seen)
        yield *answer, updates, np.maximum(0, -np.where(high, 1, -1) * net_input(X, *answer)).mean()


def adaline_epochs(X: np.ndarray, high: np.ndarray, s: Settings) -> Iterator[Epoch]:
    rng, n, t = np.random.RandomState(s["seed"]), len(X), targets(high, s)
    w, b = start(rng, X.shape[1], s)
    whole, order = s["rule"] == "adaline-gd", np.arange(n)
    size = n if whole else s["batchSize"]
    for _ in range(s["epochs"]):
        if s["order"] == "shuffle" and not whole:
            order = order[rng.permutation(n)]
        batches, squares = [order[at : at + size] for at in range(0, n, size)], 0.0
        for rows in batches:
            e = t[rows] - net_input(X[rows], w, b)
            rate = s["eta"] * (2 / len(rows) if s["loss"] == "mse" else 1)
            w, b = w + rate * (e @ X[rows]), b + rate * e.sum() * s["useBias"]
            squares += e @ e
        yield w, b, len(batches), squares / (n if s["loss"] == "mse" else 2 if whole else 2 * n)


def adaline_verdict(X: np.ndarray, t: np.ndarray, epochs: list[Epoch], s: Settings) -> tuple[bool, list[bool]]:
    """Whether the run diverged, and which of its epochs count as converged."""

    def mse(w: np.ndarray, b: float) -> float:
        return float(((t - net_input(X, w, b)) ** 2).mean())

    good_enough = mse(*least_squares(X, t, s)) + 0.01 * t.var()
    settled = [mse(w, b) <= good_enough for w, b, _, _ in epochs]
    if s["rule"] == "adaline-gd":
        return s["eta"] > eta_max(X, s) and not settled[-1], settled
    at_start = mse(*start(np.random.RandomState(s["seed"]), X.shape[1], s))
    return mse(*epochs[-1][:2]) > 100 * max(at_start, t.var()), settled


def train(data: dict[str, Any], settings: Settings) -> dict[str, Any]:
    """Takes one epoch or more."""
    s = resolve(settings)
    X, high = prepare(data, s)
    if s["rule"].startswith("adaline"):
        epochs = list(adaline_epochs(X, high, s))
        diverged, settled = adaline_verdict(X, targets(high, s), epochs, s)
    else:
        epochs = list(perceptron_epochs(X, high, s))
        diverged, settled = False, [updates == 0 for _, _, updates, _ in epochs]
    converged_at = settled.index(True) + 1 if any(settled) and not diverged else None
    history = dict(
        updates=[updates for _, _, updates, _ in epochs],
        errors=[count_errors(X, high, w, b, s) for w, b, _, _ in epochs],
        loss=[float(loss) for _, _, _, loss in epochs],
        weights=[w.tolist() for w, _, _, _ in epochs],
        bias=[float(b) for _, b, _, _ in epochs],
    )
    status = "diverged" if diverged else "converged" if converged_at else "unfinished"
    return dict(
        weights=history["weights"][-1],
        bias=history["bias"][-1],
        status=status,
        convergedAt=converged_at,
        history=history,
    )


def augmented(X: np.ndarray, s: Settings) -> np.ndarray:
    return np.c_[X, np.ones(len(X))] if s["useBias"] else X


def loss_scale(n: int, s: Settings) -> float:
    return 1 / n if s["loss"] == "mse" else 1 / 2


def eta_max(X: np.ndarray, s: Settings) -> float:
    A = augmented(X, s)
    return float(2 / np.linalg.eigvalsh(2 * loss_scale(len(X), s) * A.T @ A)[-1])


def least_squares(X: np.ndarray, t: np.ndarray, s: Settings) -> tuple[np.ndarray, float]:
    """Solves on centred, scaled columns, so that the rank does not depend on their units."""
    mean = np.where(np.ptp(X, axis=0) > 0, X.mean(0), X[0]) * s["useBias"]
    scale = np.abs(X - mean).max(0)
    scale[scale == 0] = 1
    w = np.linalg.lstsq((X - mean) / scale, t, rcond=None)[0] / scale
    return w, float(t.mean() - mean @ w) * s["useBias"]


def distance_to_hull(points: np.ndarray) -> float:
    """From the origin."""
    n, d = points.shape
    mix, _ = nnls(np.r_[points.T, np.ones((1, n))], np.r_[np.zeros(d), 1], maxiter=100 * n)
    return float(np.linalg.norm(points.T @ mix / mix.sum()))


def analyze(data: dict[str, Any], settings: Settings) -> dict[str, Any]:
    s = resolve(dict(settings, rule="adaline-gd"))
    X, high = prepare(data, s)
    t, (n, d) = targets(high, s), X.shape
    signed = augmented(X, s) * np.where(high, 1, -1)[:, None]
    separable = linprog(np.zeros(signed.shape[1]), A_ub=-signed, b_ub=-np.ones(n), bounds=(None, None)).status == 0
    radius = float(np.linalg.norm(signed, axis=1).max())
    margin = distance_to_hull(signed) if separable else None
    w, b = least_squares(X, t, s)
    return dict(
        separable=separable,
        gap=distance_to_hull((X[high][:, None] - X[~high]).reshape(-1, d)) if separable else None,
        radius=radius,
        margin=margin,
        mistakeBound=margin and (radius / margin) ** 2,
        etaMax=eta_max(X, s),
        optimum=dict(weights=w.tolist(), bias=b, loss=float(loss_scale(n, s) * ((t - net_input(X, w, b)) ** 2).sum())),
    )
