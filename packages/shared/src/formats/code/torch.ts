import { hex } from '@scure/base';
import { listArguments } from '../../catalog/arguments.ts';
import type { AttributeValue } from '../../catalog/attributes.ts';
import { type Call, firstInput, inferOutputs, type TensorType } from '../../catalog/call.ts';
import { listInputs, listOutputs, type OperatorBase, selectSymbol } from '../../catalog/operator.ts';
import { partBits } from '../../numbers/bits.ts';
import { type Dtype, partsOf } from '../../numbers/dtypes.ts';
import { printValue } from '../../numbers/print.ts';
import type { Tensor } from '../../tensor/tensor.ts';
import { isInline, splitIntoRows, storageFileName } from './inline.ts';

/** torch_npu turns float64 into float32 in some calls, and the script then says so. */
const TORCH_DTYPES: Record<Dtype, { name: string; mayBeNarrowed?: true }> = {
  float16: { name: 'torch.float16' },
  bfloat16: { name: 'torch.bfloat16' },
  float32: { name: 'torch.float32' },
  float64: { name: 'torch.float64', mayBeNarrowed: true },
  complex64: { name: 'torch.complex64' },
  complex128: { name: 'torch.complex128' },
  int8: { name: 'torch.int8' },
  int16: { name: 'torch.int16' },
  int32: { name: 'torch.int32' },
  int64: { name: 'torch.int64' },
  uint8: { name: 'torch.uint8' },
  bool: { name: 'torch.bool' },
};

const writeTuple = (values: readonly (number | string)[]): string =>
  `(${values.join(', ')}${values.length === 1 ? ',' : ''})`;

function writeBytes(tensor: Tensor, input: number): string {
  if (!isInline(tensor)) return `open("${storageFileName(input)}", "rb").read()`;
  const rows = splitIntoRows(hex.encode(tensor.bytes).match(/../g) ?? [], 48);
  return `bytes.fromhex(\n${rows.map((row) => `    "${row.join('')}"\n`).join('')})`;
}

function writeInput(name: string, tensor: Tensor, input: number): string {
  const dtype = `dtype=${TORCH_DTYPES[tensor.dtype].name}`;
  // frombuffer refuses an empty buffer.
  const storage =
    tensor.bytes.length === 0
      ? `storage = torch.empty(0, ${dtype})`
      : `raw = ${writeBytes(tensor, input)}\nstorage = torch.frombuffer(bytearray(raw), ${dtype})`;
  return `# This is the whole storage of ${name}, as little-endian bytes, and the view of it.
${storage}
${name} = storage.to(device).as_strided(${writeTuple(tensor.shape)}, ${writeTuple(tensor.strides)}, ${tensor.offset})`;
}

function writeLiteral(attribute: AttributeValue): string {
  if (attribute.kind === 'bool') return attribute.value ? 'True' : 'False';
  return attribute.kind === 'double' ? `float("${printValue(attribute.value)}")` : String(attribute.value);
}

function writeCall(operator: OperatorBase, call: Call, inputNames: string[], output: TensorType): string {
  const tensors = inputNames.map((name, index) => (call.inputs[index] ? name : 'None'));
  const keywords = listArguments(operator, call).flatMap((argument) =>
    'value' in argument ? [`${argument.name}=${writeLiteral(argument)}`] : [],
  );
  const { torch } = operator.names;
  if (call.inplace) {
    const [self, ...others] = tensors;
    return `${self}.${torch.split('.').at(-1)}_(${[...others, ...keywords].join(', ')})`;
  }
  // torch_npu's default dtype is not always the catalog's. Its functions with several outputs take no `out`.
  if (listOutputs(operator).length === 1) {
    keywords.push(
      `out=torch.empty(${writeTuple(output.shape)}, dtype=${TORCH_DTYPES[output.dtype].name}, device=device)`,
    );
  }
  return `${torch}(${[...tensors, ...keywords].join(', ')})`;
}

function writeDtypeCheck(tensors: { name: string; dtype: Dtype }[]): string {
  if (!tensors.some(({ dtype }) => TORCH_DTYPES[dtype].mayBeNarrowed)) return '';
  const actual = writeTuple(tensors.map(({ name }) => `${name}.dtype`));
  const wanted = writeTuple(tensors.map(({ dtype }) => TORCH_DTYPES[dtype].name));
  return `\n# torch_npu can turn float64 into float32. The C++ program has no such limit.
assert ${actual} == ${wanted}, "torch_npu changed a dtype"`;
}

function writeOutput(name: string, dtype: Dtype, label: string): string {
  return `result = ${name}.cpu().reshape(-1).clone(memory_format=torch.contiguous_format)
parts = result.view(torch.uint8).reshape(result.numel(), ${partsOf(dtype)}, ${partBits(dtype) / 8}).tolist()
for i, value in enumerate(result.tolist()):
    print(f"${label}[{i}] is: {value!r}  bits", *(bytes(part[::-1]).hex() for part in parts[i]))`;
}

/** Writes a torch_npu script that makes the same call on the same bits. None of the user's text is in it. */
export function writeTorch(operator: OperatorBase, call: Call, deviceIndex = 0): string {
  const types = inferOutputs(operator, call);
  const inputNames = listInputs(operator).map(({ name }, index) => (index === 0 ? 'x' : name));
  const inputs = call.inputs.flatMap((tensor, index) =>
    tensor
      ? [{ name: inputNames[index], dtype: tensor.dtype, code: writeInput(inputNames[index], tensor, index) }]
      : [],
  );
  const outputs = listOutputs(operator).map(({ name }, index) => ({
    ...types[index],
    name: index === 0 ? 'y' : name,
  }));
  const prints = outputs.map(({ name, dtype }, index) =>
    writeOutput(name, dtype, index === 0 ? 'result' : name),
  );

  return `# ${selectSymbol(operator.names, call.inplace)}, ${firstInput(call).dtype} to ${types[0].dtype}.
import torch
import torch_npu

device = "npu:${deviceIndex}"
torch.npu.set_device(device)
torch.npu.set_compile_mode(jit_compile=False)  # Use the aclnn kernels.

${inputs.map(({ code }) => code).join('\n')}
${outputs.map(({ name }) => name).join(', ')} = ${writeCall(operator, call, inputNames, types[0])}${writeDtypeCheck([...inputs, ...outputs])}

${prints.join('\n')}
`;
}
