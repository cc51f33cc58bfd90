"""Runs exported scripts, given as JSON on standard input, and prints what each one found."""

import contextlib
import io
import json
import sys
import traceback
import warnings

import matplotlib
import numpy as np

matplotlib.use("Agg")
warnings.simplefilter("ignore")


def run(script, draws):
    names = {}
    compile(script, "run.py", "exec")
    with contextlib.redirect_stdout(io.StringIO()), matplotlib.rc_context():
        exec(script if draws else script[: script.index("\nfigure, ")], names)  # noqa: S102
        if draws:
            names["figure"].canvas.draw()
    return {
        "weights": np.column_stack([np.atleast_2d(names["weights"]), np.atleast_1d(names["bias"])]).ravel().tolist(),
        "curves": np.concatenate(names.get("curves") or [names["curve"]]).tolist(),
        "misclassified": np.flatnonzero(names["predict"](names["points"]) != names["labels"]).tolist(),
        "legend": draws and [text.get_text() for text in names["left"].get_legend().get_texts()],
    }


def attempt(case):
    try:
        return run(**case)
    except Exception:  # noqa: BLE001 (the test reports it with its case)
        return {"error": traceback.format_exc()}


print(json.dumps([attempt(case) for case in json.load(sys.stdin.buffer)]))
