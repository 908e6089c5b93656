"""This script multiplies two square matrices: a few rows with math.fsum, and all of them with NumPy if it is there.

Standard input holds the left matrix and the transposed right one as float64, and then one line for each measurement.
"""
import json
import math
import operator
import platform
import sys
import time
from array import array

try:
    import numpy
except ImportError:
    numpy = None

size, sampled_rows = int(sys.argv[1]), int(sys.argv[2])
values = array("d", sys.stdin.buffer.read(16 * size * size))
lines = [values[start : start + size].tolist() for start in range(0, len(values), size)]
rows, columns = lines[:size], lines[size:]


def measure(work):
    start = time.process_time()
    result = work()
    return result, 1000 * (time.process_time() - start)


def multiply_sample():
    # A product of two float32 numbers is exact in float64, so each sum is correctly rounded.
    return [math.fsum(map(operator.mul, row, column)) for row in rows[:sampled_rows] for column in columns]


for _ in sys.stdin.buffer:
    sums, ms = measure(multiply_sample)
    answer = {"sums": sums, "fsumMs": ms * size / sampled_rows, "python": platform.python_version()}
    if numpy:
        left, right = numpy.frombuffer(values).reshape(2, size, size)
        answer.update(numpyMs=measure(lambda: left @ right.T)[1], numpy=numpy.__version__)
    print(json.dumps(answer), flush=True)
