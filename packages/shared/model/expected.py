"""Writes test/cases/model.json with PyTorch and NumPy, so that the tests' answers do not come from the code."""
import json
from pathlib import Path

import numpy as np
import torch

here = Path(__file__).parent
arrays = {name: torch.from_numpy(array) for name, array in np.load(here / "digits.npz").items()}
# argmin takes the first of two equally near values, so those with an even code come first.
E2M1 = torch.tensor([0, 1, 2, 4, 0.5, 1.5, 3, 6])


def to_e2m1(values):
    return E2M1[(values.abs()[..., None] - E2M1).abs().argmin(-1)] * values.sign()


def scaled(largest, rounding):
    def round_weights(weights):
        scale = 2 ** (weights.abs().amax(0) / largest).log2().ceil()
        return rounding(weights / scale).float() * scale

    return round_weights


def run(dtype, round_weights=lambda weights: weights):
    values = (arrays["images"].double() / 255).to(dtype)
    for layer in (1, 2, 3):
        weights = round_weights(arrays[f"w{layer}"]).to(dtype)
        values = (values.double() @ weights.double()).to(dtype) + arrays[f"b{layer}"].to(dtype)
        values = values.relu() if layer < 3 else values.double().softmax(-1).to(dtype)
    answers = values.argmax(-1)
    return {"answers": "".join(map(str, answers.tolist())), "first": values[0].tolist()}


expected = {
    "float32": run(torch.float32),
    "float16": run(torch.float16),
    "bfloat16": run(torch.bfloat16),
    "bfloat16 weights": run(torch.float16, torch.Tensor.bfloat16),
    "8 bits": run(torch.float16, scaled(448, lambda values: values.to(torch.float8_e4m3fn))),
    "4 bits": run(torch.float16, scaled(6, to_e2m1)),
    "4 bits through bfloat16": run(torch.float16, scaled(6, lambda values: to_e2m1(values.bfloat16().float()))),
}
lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(case)}" for name, case in expected.items())
(here / "../test/cases/model.json").write_text(f"{{\n{lines}\n}}\n")
