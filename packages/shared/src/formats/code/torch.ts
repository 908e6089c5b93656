import { hex } from '@scure/base';
import { symbolOf } from '../../catalog/operators.ts';
import type { Call } from '../../device.ts';
import { bytesOf, defaultOutDtype, partsOf } from '../../numbers/dtypes.ts';
import type { Tensor } from '../../tensor/tensor.ts';
import { inRows, isInline, STORAGE_FILE } from './inline.ts';

const tuple = (values: readonly number[]): string =>
  `(${values.join(', ')}${values.length === 1 ? ',' : ''})`;

function storage(input: Tensor): string {
  const dtype = `dtype=torch.${input.dtype}`;
  // frombuffer refuses an empty buffer.
  if (input.bytes.length === 0) return `storage = torch.empty(0, ${dtype})`;
  const rows = inRows(
    hex.encode(input.bytes.subarray(0, isInline(input) ? undefined : 0)).match(/../g) ?? [],
    48,
  );
  const raw = isInline(input)
    ? `bytes.fromhex(\n${rows.map((row) => `    "${row.join('')}"\n`).join('')})`
    : `open("${STORAGE_FILE}", "rb").read()`;
  return `raw = ${raw}\nstorage = torch.frombuffer(bytearray(raw), ${dtype})`;
}

/** A torch_npu script that makes the same call on the same bits. None of the user's text is in it. */
export function writeTorch({ operator, input, outDtype, inplace }: Call, deviceIndex = 0): string {
  const [shape, strides] = [tuple(input.shape), tuple(input.strides)];
  const out =
    outDtype === defaultOutDtype(input.dtype)
      ? ''
      : `, out=torch.empty(${shape}, dtype=torch.${outDtype}, device=device)`;
  const doubleCheck = [input.dtype, outDtype].includes('float64')
    ? `\n# torch_npu can turn float64 into float32. The C++ program has no such limit.
assert (x.dtype, y.dtype) == (torch.${input.dtype}, torch.${outDtype}), "torch_npu changed a dtype"`
    : '';
  return `# ${symbolOf(operator, inplace)}, ${input.dtype} to ${outDtype}.
import torch
import torch_npu

device = "npu:${deviceIndex}"
torch.npu.set_device(device)
torch.npu.set_compile_mode(jit_compile=False)  # Use the aclnn kernels.

# The whole storage, as little-endian bytes, and the view of it.
${storage(input)}
x = storage.to(device).as_strided(${shape}, ${strides}, ${input.offset})
y = ${inplace ? `x.${operator}_()` : `torch.${operator}(x${out})`}${doubleCheck}

result = y.cpu().reshape(-1).clone(memory_format=torch.contiguous_format)
parts = result.view(torch.uint8).reshape(result.numel(), ${partsOf(outDtype)}, ${bytesOf(outDtype) / partsOf(outDtype)}).tolist()
for i, value in enumerate(result.tolist()):
    print(f"result[{i}] is: {value!r}  bits", *(bytes(part[::-1]).hex() for part in parts[i]))
`;
}
