"""This script does the same analysis in NumPy.

Standard input holds the float32 inputs, the device's results, and then one line for each measurement.
"""
import json
import sys
import time

import numpy as np

function, slope = {
    "asin": (np.arcsin, lambda x, y: 1 / np.sqrt((1 - x) * (1 + x))),
    "atanh": (np.arctanh, lambda x, y: 1 / ((1 - x) * (1 + x))),
    "tan": (np.tan, lambda x, y: 1 + y * y),
}[sys.argv[1]]
inputs, device = np.frombuffer(sys.stdin.buffer.read(8 * int(sys.argv[2])), np.float32).reshape(2, -1)


def analyse():
    x = inputs.astype(np.float64)
    exact = function(x)
    reference = exact.astype(np.float32)
    finite = np.isfinite(device) & np.isfinite(reference)
    ulps = np.ldexp(np.abs(device - exact), 24 - np.maximum(np.frexp(exact)[1], -125))[finite]
    wrong = (device != reference) & ~(np.isnan(device) & np.isnan(reference))
    return {
        "maxUlp": float(ulps.max()),
        "meanUlp": float(ulps.mean()),
        "worstIndex": int(ulps.argmax()),
        "histogram": np.bincount(np.clip(np.frexp(ulps)[1] + 1, 0, 26)).tolist(),
        "notCorrectlyRounded": int(np.count_nonzero(wrong)),
        "nonFiniteMismatch": int(np.count_nonzero(wrong & ~finite)),
        "outsideDomain": int(np.count_nonzero(np.isnan(exact) & ~np.isnan(x))),
        "overflow": int(np.count_nonzero(np.isinf(reference) & np.isfinite(exact))),
        "flushed": int(np.count_nonzero((device == 0) & (reference != 0))),
        "lostSign": int(np.count_nonzero((device == 0) & (np.signbit(device) != np.signbit(reference)))),
        "illConditioned": int(np.count_nonzero(np.abs(x * slope(x, exact) / exact) >= 100)),
    }


for _ in sys.stdin.buffer:
    start = time.perf_counter()
    summary = analyse()
    print(json.dumps({"summary": summary, "ms": 1000 * (time.perf_counter() - start)}), flush=True)
