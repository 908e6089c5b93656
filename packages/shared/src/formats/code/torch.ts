import { hex } from '@scure/base';
import type { Call } from '../../catalog/call.ts';
import type { OperatorBase } from '../../catalog/operator.ts';
import { partBits } from '../../numbers/bits.ts';
import { type Dtype, isPacked, partsOf } from '../../numbers/dtypes.ts';
import { isInline, splitIntoRows } from './inline.ts';
import {
  describeGiven,
  type Given,
  labelResult,
  type Program,
  type ProgramStep,
  planCall,
} from './program.ts';
import { TORCH_DTYPES, writeTorchCall, writeTuple } from './torch-call.ts';

interface Named {
  torchName: string;
  dtype: Dtype;
}

const writeComments = (comments: readonly string[]): string[] => comments.map((text) => `# ${text}`);

function writeBytes({ tensor, file }: Given): string {
  if (!isInline(tensor)) return `open("${file}", "rb").read()`;
  const rows = splitIntoRows(hex.encode(tensor.bytes).match(/../g) ?? [], 48);
  return `bytes.fromhex(\n${rows.map((row) => `    "${row.join('')}"\n`).join('')})`;
}

function writeInput(given: Given): string {
  const { tensor, torchName } = given;
  const dtype = `dtype=${TORCH_DTYPES[tensor.dtype].name}`;
  // frombuffer refuses an empty buffer.
  const storage =
    tensor.bytes.length === 0
      ? `storage = torch.empty(0, ${dtype})`
      : `raw = ${writeBytes(given)}\nstorage = torch.frombuffer(bytearray(raw), ${dtype})`;
  const view = `as_strided(${writeTuple(tensor.shape)}, ${writeTuple(tensor.strides)}, ${tensor.offset})`;
  const placing = isPacked(tensor.dtype)
    ? `# Two 4-bit values share a byte, along the last axis.
values = storage.${view}
${torchName} = (values[..., 0::2] | values[..., 1::2] << 4).to(device)`
    : `${torchName} = storage.to(device).${view}`;
  return `# This is the whole storage of ${describeGiven(given, torchName)}, as little-endian bytes, and the view of it.
${storage}
${placing}`;
}

function writeStep(step: ProgramStep): { lines: string[]; outputs: Named[] } {
  const { code, before, comments, dtypes } = writeTorchCall(step);
  const outputs = step.outputs.map(({ torchName }, index) => ({ torchName, dtype: dtypes[index] }));
  const statement = `${outputs.map(({ torchName }) => torchName).join(', ')} = ${code}`;
  const gap = step.comments.length > 0 ? [''] : [];
  return {
    lines: [
      ...gap,
      ...writeComments([...step.comments, ...comments]),
      ...(before ? [before] : []),
      statement,
    ],
    outputs,
  };
}

function writeDtypeCheck(tensors: readonly Named[]): string[] {
  if (!tensors.some(({ dtype }) => TORCH_DTYPES[dtype].mayBeNarrowed)) return [];
  const actual = writeTuple(tensors.map(({ torchName }) => `${torchName}.dtype`));
  const wanted = writeTuple(tensors.map(({ dtype }) => TORCH_DTYPES[dtype].name));
  return [
    '# torch_npu can turn float64 into float32. The C++ program has no such limit.',
    `assert ${actual} == ${wanted}, "torch_npu changed a dtype"`,
  ];
}

/** PyTorch cannot read a dtype that it lacks, so the script prints only its bits. */
function writeBitsOutput({ torchName, dtype }: Named, index: number): string {
  const codes = isPacked(dtype) ? '[half for byte in result for half in (byte & 15, byte >> 4)]' : 'result';
  return `result = ${torchName}.cpu().view(torch.uint8).reshape(-1).tolist()
for i, code in enumerate(${codes}):
    print(f"${labelResult(torchName, index)}[{i}] has the bits {code:02x}")`;
}

function writeOutput({ torchName, dtype }: Named, index: number): string {
  if (TORCH_DTYPES[dtype].inBytes) return writeBitsOutput({ torchName, dtype }, index);
  return `result = ${torchName}.cpu().reshape(-1).clone(memory_format=torch.contiguous_format)
parts = result.view(torch.uint8).reshape(result.numel(), ${partsOf(dtype)}, ${partBits(dtype) / 8}).tolist()
for i, value in enumerate(result.tolist()):
    print(f"${labelResult(torchName, index)}[{i}] is: {value!r}  bits", *(bytes(part[::-1]).hex() for part in parts[i]))`;
}

/** The user's text comes after the imports, because Python takes an encoding from a comment in the first two lines. */
export function writeTorchProgram(program: Program, deviceIndex: number): string {
  const steps = program.steps.map(writeStep);
  const results = steps[steps.length - 1].outputs.slice(0, program.resultCount);
  const body = [
    ...writeComments(program.comments),
    ...(program.isDeterministic ? ['torch.use_deterministic_algorithms(True)'] : []),
    ...program.given.map(writeInput),
    ...steps.flatMap(({ lines }) => lines),
    ...writeDtypeCheck([...program.given, ...steps.flatMap(({ outputs }) => outputs)]),
  ];

  return `# ${program.title}
import torch
import torch_npu

device = "npu:${deviceIndex}"
torch.npu.set_device(device)
torch.npu.set_compile_mode(jit_compile=False)  # Use the aclnn kernels.

${body.join('\n')}

${results.map(writeOutput).join('\n')}
`;
}

/** Writes a torch_npu script that makes the same call on the same bits. */
export const writeTorch = (operator: OperatorBase, call: Call, deviceIndex = 0): string =>
  writeTorchProgram(planCall(operator, call), deviceIndex);
