import { allowsHf32 } from '../../catalog/accumulating/matmul.ts';
import type { AttributeValue } from '../../catalog/attributes.ts';
import { listAttributes } from '../../catalog/operator.ts';
import { type Dtype, isInteger } from '../../numbers/dtypes.ts';
import { printValue } from '../../numbers/print.ts';
import type { ProgramStep, Variable } from './program.ts';

// This file finds the PyTorch call for which torch_npu makes a given aclnn call. Its source is
// op_plugin/ops/opapi in Ascend/op-plugin. A rank-0 tensor on the device stays a tensor there, and a Python
// number becomes an aclScalar.

interface TorchDtype {
  name: string;
  /** torch_npu turns float64 into float32 in some calls, and the script then says so. */
  mayBeNarrowed?: true;
  /** PyTorch lacks the dtype. torch_npu keeps its bits in a uint8 tensor, and has this name for it. */
  inBytes?: string;
}

export const TORCH_DTYPES: Record<Dtype, TorchDtype> = {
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
  float8_e4m3fn: { name: 'torch.float8_e4m3fn' },
  float8_e5m2: { name: 'torch.float8_e5m2' },
  hifloat8: { name: 'torch.uint8', inBytes: 'torch_npu.hifloat8' },
  float4_e2m1: { name: 'torch.uint8', inBytes: 'torch_npu.float4_e2m1fn_x2' },
  float4_e1m2: { name: 'torch.uint8', inBytes: 'torch_npu.float4_e1m2fn_x2' },
};

export const writeTuple = (values: readonly (number | string)[]): string =>
  `(${values.join(', ')}${values.length === 1 ? ',' : ''})`;

/** These operators differ from a PyTorch function that takes the same arguments and `out`. */
interface Peculiarity {
  /** torch_npu chooses the output's dtype, so the call has no `out`. */
  choosesOut?(step: ProgramStep): boolean;
  write?(input: string, step: ProgramStep): string;
  /** The script needs this line before the call. */
  prepare?(step: ProgramStep): string;
  comment?: string;
}

const always = (): boolean => true;
const hasIntegerOut = ({ outputs }: ProgramStep): boolean => isInteger(outputs[0].dtype);
const inferDefaultDtype = ({ operator, call }: ProgramStep): Dtype =>
  operator.infer({ ...call, outDtype: null }).outputs[0].dtype;
const hasOtherOut = (step: ProgramStep): boolean => step.outputs[0].dtype !== inferDefaultDtype(step);

function writeGeluV2(input: string, step: ProgramStep): string {
  // aclnn takes every value but 1 as the erf form.
  const isTanh = step.arguments.some((one) => one.kind === 'int64' && one.value === 1n);
  return `torch_npu.npu_gelu(${input}, approximate="${isTanh ? 'tanh' : 'none'}")`;
}

function writeTensorName(input: Variable | null): string {
  if (!input) return 'None';
  return input.isTransposed ? `${input.torchName}.transpose(-2, -1)` : input.torchName;
}

function writeAttribute(step: ProgramStep, name: string): string {
  const argument = step.arguments.find((one) => one.name === name);
  return argument && 'value' in argument ? writeLiteral(argument) : 'None';
}

const writeOutDtype = ({ outputs }: ProgramStep): string => TORCH_DTYPES[outputs[0].dtype].name;

/** PyTorch casts the terms to the dtype first, as aclnn does. */
const WITH_DTYPE: Peculiarity = {
  write: (_, step) =>
    `${step.operator.names.torch}(${listTorchArguments(step).join(', ')}, dtype=${writeOutDtype(step)})`,
};

function writeLayerNorm(_: string, step: ProgramStep): string {
  const [input, weight, bias] = step.inputs.map(writeTensorName);
  const args = [input, writeAttribute(step, 'normalizedShape'), weight, bias, writeAttribute(step, 'eps')];
  return `torch.native_layer_norm(${args.join(', ')})`;
}

/** torch_npu chooses cubeMathType from the product and from one switch. */
function switchHf32(step: ProgramStep): string {
  const mode = Number(writeAttribute(step, 'cubeMathType'));
  return `torch.npu.matmul.allow_hf32 = ${allowsHf32(mode) ? 'True' : 'False'}`;
}

function writeCast(input: string, { inputs, outputs }: ProgramStep): string {
  const from = inputs[0] && TORCH_DTYPES[inputs[0].dtype].inBytes;
  const { name, inBytes } = TORCH_DTYPES[outputs[0].dtype];
  if (!from && !inBytes) return `${input}.to(${name})`;
  return `torch_npu.npu_dtype_cast(${input}, ${inBytes ?? name}${from ? `, input_dtype=${from}` : ''})`;
}

const PECULIARITIES: Readonly<Record<string, Peculiarity>> = {
  aclnnCast: {
    write: writeCast,
    comment:
      'torch_npu may cast inside aclnnInplaceCopy instead of aclnnCast, and skips a cast to the same dtype.',
  },
  aclnnReduceSum: WITH_DTYPE,
  aclnnMean: WITH_DTYPE,
  aclnnCumsum: WITH_DTYPE,
  aclnnLogSoftmax: WITH_DTYPE,
  aclnnSoftmax: { choosesOut: always },
  aclnnRmsNorm: {
    write: (input, step) =>
      `torch_npu.npu_rms_norm(${input}, ${writeTensorName(step.inputs[1])}, epsilon=${writeAttribute(step, 'epsilon')})`,
  },
  aclnnLayerNorm: { choosesOut: always, write: writeLayerNorm },
  aclnnMatmul: {
    choosesOut: always,
    prepare: switchHf32,
    write: (_, { inputs }) => `torch.matmul(${inputs.map(writeTensorName).join(', ')})`,
    comment:
      'torch_npu passes cubeMathType 2 on the 910 and the 310P, and 0 elsewhere. With HF32 allowed, it passes 1 and 3.',
  },
  aclnnDiv: { choosesOut: hasIntegerOut },
  aclnnDivs: { choosesOut: hasIntegerOut },
  aclnnNeg: { choosesOut: hasOtherOut },
  aclnnPowTensorScalar: { choosesOut: hasOtherOut },
  aclnnRelu: { choosesOut: always },
  aclnnSilu: { choosesOut: always },
  aclnnSoftplus: { choosesOut: always },
  aclnnGelu: {
    choosesOut: always,
    write: (input) => `torch.nn.functional.gelu(${input}, approximate="tanh")`,
    comment:
      'With TORCH_NPU_USE_COMPATIBLE_IMPL=1, or on an Ascend 950, torch_npu calls aclnnGeluV2 instead.',
  },
  aclnnGeluV2: {
    choosesOut: always,
    write: writeGeluV2,
    comment: 'torch.nn.functional.gelu would call aclnnGelu by default, which is always the tanh form.',
  },
};

function writeLiteral({ kind, value }: AttributeValue): string {
  if (Array.isArray(value)) return value.length > 0 ? writeTuple(value.map(String)) : 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'bigint') return String(value);
  const text = printValue(value);
  if (kind === 'double' || !Number.isFinite(value)) return `float("${text}")`;
  // Without a point, Python would pass an int64.
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

function listTorchArguments({ operator, arguments: args, inputs }: ProgramStep): string[] {
  const parameters = listAttributes(operator);
  const attributes = args.flatMap((argument) => {
    const parameter = parameters.find(({ name }) => name === argument.name);
    if (!parameter || !('value' in argument)) return [];
    const isOperand = 'isExample' in parameter;
    const keyword = isOperand ? '' : `${parameter.torchName ?? parameter.name}=`;
    return [keyword + writeLiteral(argument)];
  });
  return [...inputs.map(writeTensorName), ...attributes];
}

/** The comments say where torch_npu cannot make the step's own aclnn call. `dtypes` are those of the results. */
export function writeTorchCall(step: ProgramStep): {
  code: string;
  before?: string;
  comments: string[];
  dtypes: Dtype[];
} {
  const { operator, call, outputs } = step;
  const { symbol, torch } = operator.names;
  const args = listTorchArguments(step);
  const dtypes = outputs.map(({ dtype }) => dtype);
  if (call.inplace)
    return {
      code: `${args[0]}.${torch.split('.').at(-1)}_(${args.slice(1).join(', ')})`,
      comments: [],
      dtypes,
    };

  const { choosesOut, write, prepare, comment } = PECULIARITIES[symbol] ?? {};
  const comments = comment ? [comment] : [];
  if (choosesOut?.(step)) {
    const chosen = inferDefaultDtype(step);
    if (chosen !== dtypes[0])
      comments.push(
        `torch_npu gives ${symbol} a ${chosen} output here. Only the C++ program asks for ${dtypes[0]}.`,
      );
    dtypes[0] = chosen;
  } else if (outputs.length === 1) {
    // torch_npu's default dtype is not always the catalog's. Its functions with several outputs take no `out`.
    const { shape, dtype } = outputs[0];
    args.push(`out=torch.empty(${writeTuple(shape)}, dtype=${TORCH_DTYPES[dtype].name}, device=device)`);
  }
  return {
    code: write?.(args[0], step) ?? `${torch}(${args.join(', ')})`,
    before: prepare?.(step),
    comments,
    dtypes,
  };
}
