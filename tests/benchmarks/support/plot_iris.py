"""Prints the median milliseconds from Iris's numbers to its drawn decision regions, with mlxtend."""

import statistics
import time

import matplotlib.pyplot as plt
from mlxtend.data import iris_data
from mlxtend.plotting import plot_decision_regions
from sklearn.linear_model import Perceptron

plt.switch_backend("agg")
X, y = iris_data(version="uci")
X, y = X[:100, [0, 2]], y[:100]
figure = plt.figure(figsize=(7.1, 4.6), dpi=100)  # The size of the page's figure.


def milliseconds() -> float:
    figure.clear()
    start = time.perf_counter()
    model = Perceptron(eta0=0.1, max_iter=10, tol=None, shuffle=False).fit(X, y)
    plot_decision_regions(X, y, model, ax=figure.gca(), legend=2)
    figure.canvas.draw()
    return (time.perf_counter() - start) * 1000


print(statistics.median(milliseconds() for _ in range(9)))
