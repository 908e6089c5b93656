"""Compares two folders of .npy or .pt files with NumPy, and prints the figures that `diff` gives for each row."""
import json
import os
import sys
import zipfile

import numpy as np

EPSILON = np.finfo(np.float32).eps


def load(path):
    if path.endswith('.npy'):
        return np.load(path).ravel()
    # Each .pt file of the benchmark holds one contiguous float16 tensor, so its pickle need not be read.
    with zipfile.ZipFile(path) as archive:
        return np.frombuffer(archive.read('tensor/data/0'), np.float16)


def compare(got, expected):
    got, expected = got.astype(np.float32), expected.astype(np.float32)
    row = {'nonFinite': 0}
    finite = np.isfinite(got) & np.isfinite(expected)
    if not finite.all():
        row['nonFinite'] = int(np.isinf(got).sum() + np.isnan(got).sum())
        got, expected = np.where(finite, got, 0), np.where(finite, expected, 0)
    shift = (expected == 0) * EPSILON
    divisor = expected + shift
    relative = np.abs((got + shift - divisor) / divisor)
    a, b = got.astype(np.float64), expected.astype(np.float64)
    error = a - b
    distance, size = np.sqrt(error @ error), np.sqrt(b @ b)
    return row | {
        'cosine': a @ b / (np.sqrt(a @ a) * size),
        'euclideanDistance': distance,
        'relativeL2': distance / size,
        'maxAbsError': np.abs(error).max(),
        'maxRelativeError': float(relative.max()),
        'oneThousandthRatio': np.count_nonzero(relative < 0.001) / relative.size,
        'fiveThousandthsRatio': np.count_nonzero(relative < 0.005) / relative.size,
    }


folders = sys.argv[1:3]
rows = {name: compare(*(load(os.path.join(folder, name)) for folder in folders)) for name in os.listdir(folders[0])}
print(json.dumps({'numpy': np.__version__, 'rows': {os.path.splitext(name)[0]: row for name, row in rows.items()}}))
