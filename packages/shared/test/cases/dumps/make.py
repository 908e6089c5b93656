"""Writes more-pt/, zip64.npz, calls.zip and models.zip with PyTorch on a CPU. Run it in this folder.

The other files here were written by PyTorch 2.13 and by msprobe itself, and expected.json says what they hold.
The two zips follow msprobe's layout, with .npy files as for MindSpore, but msprobe did not write them.
"""
import argparse
import collections
import io
import json
import os
import zipfile

import numpy as np
import torch
import torch.nn.functional as F


class Dumper:
    def __init__(self, archive, folder):
        self.archive, self.folder, self.data, self.counts = archive, folder, {}, collections.Counter()

    def describe(self, value, name):
        if isinstance(value, torch.Tensor):
            file = io.BytesIO()
            np.save(file, (value.float() if value.dtype == torch.bfloat16 else value).contiguous().numpy().reshape(value.shape))
            self.write(f'dump_tensor_data/{name}.npy', file.getvalue())
            sums = value.is_floating_point()
            return {
                'type': 'torch.Tensor', 'dtype': str(value.dtype), 'shape': list(value.shape),
                'Max': value.max().item(), 'Min': value.min().item(),
                'Mean': value.mean().item() if sums else None, 'Norm': value.norm().item() if sums else None,
                'data_name': f'{name}.npy',
            }
        if isinstance(value, torch.Size):
            return {'type': 'torch.Size', 'value': list(value)}
        if isinstance(value, (list, tuple)):
            return [self.describe(item, f'{name}.{index}') for index, item in enumerate(value)]
        if isinstance(value, torch.dtype):
            return {} if name[-1].isdigit() else {'type': 'torch.dtype', 'value': str(value)}
        return None if value is None else {'type': type(value).__name__, 'value': value}

    def __call__(self, api, *args, **keywords):
        name = f'{api}.{self.counts[api]}.forward'
        self.counts[api] += 1
        entry = self.data[name] = {
            'input_args': self.describe(args, f'{name}.input'),
            'input_kwargs': {key: self.describe(value, f'{name}.kwargs.{key}') for key, value in keywords.items()},
        }
        prefix, function = api.split('.')
        output = getattr({'Torch': torch, 'Tensor': torch.Tensor, 'Functional': F}[prefix], function)(*args, **keywords)
        entry['output'] = self.describe(output if isinstance(output, tuple) else [output], f'{name}.output')
        return output

    def write(self, path, content):
        self.archive.writestr(zipfile.ZipInfo(self.folder + path), content, zipfile.ZIP_DEFLATED)

    def close(self):
        self.write('dump.json', json.dumps({'task': 'tensor', 'level': 'L1', 'framework': 'pytorch', 'data': self.data}))


def make_calls(call):
    """Makes each known call in the ways that people write it, and then some that are not known."""
    x, y, w, b = torch.randn(2, 3, 4), torch.randn(3, 1), torch.randn(5, 4), torch.randn(5)
    unit, gamma, ints = torch.rand(6) * 0.9 + 0.05, torch.randn(4), torch.tensor([[3, -7], [12, 5]])
    for name in ('acos asin asinh atan atanh cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 reciprocal rsqrt '
                 'sigmoid sin sinh sqrt tan tanh relu neg abs square arcsin').split():
        call(f'Torch.{name}', unit)
    call('Tensor.acosh', unit + 1)
    for name in 'asin_', 'atanh_', 'tan_':
        call(f'Tensor.{name}', unit.clone())
    for name in '__add__', '__radd__', '__sub__', '__rsub__', '__mul__', '__rmul__', '__truediv__':
        call(f'Tensor.{name}', x, -1.5)
        call(f'Tensor.{name}', x, y)
    call('Tensor.__iadd__', x.clone(), y)
    call('Tensor.__imul__', x.clone(), 3)
    call('Tensor.__neg__', x)
    call('Tensor.__pow__', x, 2)
    call('Tensor.__rpow__', x, 10000.0)
    call('Torch.pow', unit, unit.flip(0))
    call('Torch.pow', 2, x)
    call('Torch.add', x, y, alpha=-2)
    call('Torch.sub', x, other=0.25, alpha=3)
    call('Torch.div', x, y, rounding_mode=None)
    call('Torch.mul', ints, 3)
    call('Torch.mul', ints, 3.0)
    call('Torch.mul', x.half(), torch.tensor(0.3))
    call('Torch.maximum', x, y)
    call('Torch.atan2', x, y)
    call('Torch.clamp', x, min=-0.5)
    call('Tensor.clamp', x, -1, 1)
    call('Tensor.to', x, torch.bfloat16)
    call('Tensor.half', x)
    call('Tensor.type_as', x.half(), x)
    call('Functional.gelu', x)
    call('Functional.gelu', x, approximate='tanh')
    call('Functional.silu', x, inplace=False)
    call('Functional.softplus', x, 2, 1)
    call('Torch.sum', x)
    call('Tensor.sum', x, (0, 2), True)
    call('Tensor.sum', x.half(), dim=1, dtype=torch.float32)
    call('Tensor.sum', ints, 0)
    call('Tensor.mean', x, dim=[-1], keepdim=True)
    call('Torch.cumsum', x, 1)
    call('Functional.softmax', x, 1)
    call('Functional.softmax', x.half(), dim=-1, _stacklevel=3, dtype=torch.float32)
    call('Tensor.log_softmax', x, dim=0)
    call('Functional.layer_norm', x, (4,), gamma, gamma.flip(0), 1e-3)
    call('Functional.layer_norm', x, torch.Size([3, 4]), weight=None, bias=None)
    call('Tensor.__matmul__', x, w.T)
    call('Torch.matmul', x, gamma)
    call('Torch.mm', x[0], w.T)
    call('Torch.bmm', x, x.mT)
    call('Torch.addmm', b, x[0], w.T)
    call('Functional.linear', x, w, None)
    call('Functional.linear', x.bfloat16(), w.bfloat16(), b.bfloat16())
    with torch.autocast('cpu', torch.bfloat16):
        call('Functional.linear', x, w, bias=b)
        call('Torch.matmul', x, w.T)

    call('Torch.div', x, y, rounding_mode='floor')
    call('Torch.addmm', b, x[0], w.T, beta=0.5)
    call('Torch.max', x, 1)
    call('Torch.cat', [x, x], 1)
    call('Functional.pad', x, (1, 1))


def run_model(call, dtype, tokens=4, width=16, layers=2):
    """A small transformer, with the additive mask that Hugging Face's models have."""
    torch.manual_seed(1)
    random = lambda *shape, scale=1: (torch.randn(*shape) * scale).to(dtype)
    linear = lambda x, size: call('Functional.linear', x, random(size, x.shape[-1], scale=x.shape[-1] ** -0.5))
    h = random(tokens, width)
    mask = torch.full((tokens, tokens), torch.finfo(dtype).min, dtype=dtype).triu(1)
    for _ in range(layers):
        x = call('Functional.layer_norm', h, (width,))
        call('Tensor.mean', x)
        scores = call('Torch.matmul', linear(x, width), x.T)
        scores = call('Tensor.__add__', call('Tensor.__mul__', scores, width ** -0.5), mask)
        h = call('Tensor.__add__', h, call('Torch.matmul', call('Functional.softmax', scores, dim=-1), x))
        h = call('Tensor.__sub__', h, call('Functional.hardswish', call('Functional.gelu', linear(h, width))))
    call('Torch.argmax', h, -1)


def make_files():
    os.makedirs('more-pt', exist_ok=True)
    save = lambda name, value, **options: torch.save(value, f'more-pt/{name}.pt', **options)
    x = torch.arange(6.0).reshape(2, 3)
    z = torch.tensor([1 + 2j, -3 - 4j])
    loop = [x]
    loop.append(loop)
    save('complex', {'plain': z, 'conj': z.conj(), 'imag': z.clone().conj().imag})
    save('float4', torch.tensor([[0xC2], [0x71]], dtype=torch.uint8).view(torch.float4_e2m1fn_x2))
    save('named_tuple', x.max(1))
    save('loop', loop)
    save('legacy4', {'t': x.T, 'h': x.half()}, _use_new_zipfile_serialization=False, pickle_protocol=4)
    save('same_names', {'a.b': x, 'a': {'b': x + 1}, (1, 'c'): x + 2})
    save('checkpoint', {'args': argparse.Namespace(lr=0.1), 'model': torch.nn.Linear(2, 2), 'sparse': x.to_sparse(), 'x': x})
    save('numpy', np.arange(3.0))


if __name__ == '__main__':
    torch.manual_seed(0)
    make_files()
    with zipfile.ZipFile('calls.zip', 'w') as archive:
        dumper = Dumper(archive, 'step0/rank0/')
        make_calls(dumper)
        dumper.close()
    with zipfile.ZipFile('models.zip', 'w') as archive:
        for dtype in torch.float32, torch.float16, torch.bfloat16:
            dumper = Dumper(archive, f'{str(dtype)[6:]}/step0/rank0/')
            run_model(dumper, dtype)
            dumper.close()
    # With this limit, a tiny zip gets the fields of one past 4 GiB.
    zipfile.ZIP64_LIMIT = 8
    with zipfile.ZipFile('zip64.npz', 'w') as archive:
        for name in 'ab':
            file = io.BytesIO()
            np.save(file, np.array([1.5, ord(name)], np.float32))
            archive.writestr(zipfile.ZipInfo(f'{name}.npy'), file.getvalue(), zipfile.ZIP_DEFLATED)
        archive.comment = b'x' * 300
