import type { Argument } from '../../catalog/arguments.ts';
import type { Call } from '../../catalog/call.ts';
import { type OperatorBase, selectSymbol } from '../../catalog/operator.ts';
import { hexAt, partBits } from '../../numbers/bits.ts';
import { countOf } from '../../numbers/codec.ts';
import { DTYPE_INFO, type Dtype, isInteger, isPacked, partsOf } from '../../numbers/dtypes.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { type Layout, rowMajor } from '../../tensor/tensor.ts';
import { transposeLayout } from '../../tensor/transpose.ts';
import {
  ARRAY_HELPER,
  DETERMINISM,
  HELPERS,
  LOAD_HELPER,
  PACKING_HELPERS,
  SCALAR_HELPER,
} from './cpp-helpers.ts';
import { wordType, writeDeclaration, writeDecoder } from './cpp-values.ts';
import { isInline, splitIntoRows } from './inline.ts';
import {
  describeGiven,
  type Given,
  labelResult,
  type Program,
  type ProgramStep,
  planCall,
  type Variable,
} from './program.ts';

/** The program has a variable of this name, and others with suffixes `Data`, `Shape`, `Memory` and so on. */
interface CppTensor extends Layout {
  name: string;
  dtype: Dtype;
  /** `stored` counts the elements of the whole storage. */
  stored: number;
}

const writeList = (values: readonly number[]): string => `{${values.join(', ')}}`;

const describeInput = ({ name, tensor }: Given): CppTensor => ({
  ...tensor,
  name,
  stored: countOf(tensor),
});

function describeOutput({ name, dtype, shape }: Variable): CppTensor {
  return { name, dtype, ...rowMajor(shape), stored: sizeOf(shape) };
}

function writeEmptyStorage({ name, dtype, stored }: CppTensor): string {
  return `std::vector<${wordType(dtype)}> ${name}Data(${stored * partsOf(dtype)});`;
}

function writeStorage(given: Given): string {
  const { name, dtype, tensor, file } = given;
  const comment = `// This is the whole storage of ${describeGiven(given, name)}, as ${dtype} bit patterns.`;
  if (!isInline(tensor)) {
    return `${comment}
  ${writeEmptyStorage(describeInput(given))}
  load("${file}", ${name}Data);`;
  }
  const words = hexAt(tensor, 0, countOf(tensor)).map((hex) => `0x${hex},`);
  const rows = splitIntoRows(words, Math.min(16, 256 / partBits(dtype))).map(
    (row) => `      ${row.join(' ')}\n`,
  );
  return `${comment}\n  std::vector<${wordType(dtype)}> ${name}Data = {\n${rows.join('')}  };`;
}

function writeTensor({ name, dtype, shape, strides, offset, stored }: CppTensor): string {
  const packing = isPacked(dtype) ? `pack(${name}Data);\n  ` : '';
  return `${packing}const std::vector<int64_t> ${name}Shape = ${writeList(shape)}, ${name}Strides = ${writeList(strides)};
  void *${name}Memory = allocate(bytesOf(${name}Data));
  aclTensor *${name} = describe(${name}Shape, ${name}Strides, ${offset}, ${DTYPE_INFO[dtype].acl.name}, ${stored}, ${name}Memory);`;
}

function writePrintf({ name, dtype }: CppTensor, label: string): string {
  const digits = partBits(dtype) === 64 ? '.17g' : '.9g';
  const number = isInteger(dtype) ? 'lld' : digits;
  const hex = `%0${partBits(dtype) / 4}llx`;
  const word = (at: string): string =>
    isPacked(dtype) ? `unpack(${name}Data, ${at})` : `${name}Data[${at}]`;
  const value = (at: string): string => `decode_${dtype}(${word(at)})`;
  const bits = (at: string): string => `(unsigned long long)${word(at)}`;
  if (partsOf(dtype) === 1) {
    return `std::printf("${label}[%lld] is: %${number}  bits ${hex}\\n", i, ${value('at')}, ${bits('at')});`;
  }
  return `std::printf("${label}[%lld] is: %${number}%+${number}j  bits ${hex} ${hex}\\n", i, ${value('2 * at')},
                ${value('2 * at + 1')}, ${bits('2 * at')}, ${bits('2 * at + 1')});`;
}

function writeOutput(output: CppTensor, index: number): string {
  const { name, shape, offset } = output;
  return `copy(${name}Data.data(), ${name}Memory, bytesOf(${name}Data), ACL_MEMCPY_DEVICE_TO_HOST);
  for (long long i = 0; i < ${sizeOf(shape)}; i++) {
    const int64_t at = locate(i, ${name}Shape, ${name}Strides, ${offset});
    ${writePrintf(output, labelResult(name, index))}
  }`;
}

function writeRelease({ name }: CppTensor): string {
  return `CHECK(aclDestroyTensor(${name}));\n  if (${name}Memory) CHECK(aclrtFree(${name}Memory));`;
}

interface Step {
  /** The step makes these tensors. In place, the first of its results is an input instead. */
  created: CppTensor[];
  results: CppTensor[];
  call: string[];
  releases: string[];
  helpers: string[];
}

const writeComments = (comments: readonly string[]): string[] => comments.map((text) => `// ${text}`);

/** The view has the tensor's own memory, with the last two axes swapped. */
function writeTransposed(view: string, tensor: CppTensor): string {
  const { shape, strides, offset } = transposeLayout(tensor);
  const layout = [writeList(shape), writeList(strides), offset].join(', ');
  return `aclTensor *${view} = describe(${layout}, ${DTYPE_INFO[tensor.dtype].acl.name}, ${tensor.stored}, ${tensor.name}Memory);`;
}

/** `tensors` are the program's inputs, and then what its steps make. */
function writeStep(step: ProgramStep, tensors: readonly CppTensor[]): Step {
  const { operator, call, suffix } = step;
  const symbol = selectSymbol(operator.names, call.inplace);
  const created = step.outputs.slice(call.inplace ? 1 : 0).map(describeOutput);
  const args = step.arguments;
  const nameInput = (index: number): string => {
    const input = step.inputs[index];
    return input?.isTransposed ? `${input.name}Transposed${suffix}_${index + 1}` : (input?.name ?? 'nullptr');
  };
  const views = step.inputs.flatMap((input, index) => {
    const tensor = input?.isTransposed && tensors.find(({ name }) => name === input.name);
    return tensor ? [{ view: nameInput(index), tensor }] : [];
  });
  const nameOf = (argument: Argument): string => {
    if (argument.kind === 'input') return nameInput(argument.index);
    return argument.kind === 'output' ? step.outputs[argument.index].name : argument.name + suffix;
  };
  const scalars = args.filter(({ kind }) => kind === 'scalar').map(nameOf);
  const arrays = args.filter(({ kind }) => kind === 'intArray').map(nameOf);
  const workspace = `workspace${suffix}`;
  return {
    created,
    results: call.inplace ? [tensors[0], ...created] : created,
    call: [
      ...(step.comments.length > 0 ? ['', ...writeComments(step.comments)] : []),
      ...views.map(({ view, tensor }) => writeTransposed(view, tensor)),
      ...args.flatMap((argument) => writeDeclaration(nameOf(argument), argument)),
      `CHECK(${symbol}GetWorkspaceSize(${args.map(nameOf).join(', ')}, &workspaceSize, &executor));`,
      `void *${workspace} = allocate(workspaceSize);`,
      `CHECK(${symbol}(${workspace}, workspaceSize, executor, stream));`,
      'CHECK(aclrtSynchronizeStream(stream));',
    ],
    releases: [
      `if (${workspace}) CHECK(aclrtFree(${workspace}));`,
      ...scalars.map((name) => `CHECK(aclDestroyScalar(${name}));`),
      ...arrays.map((name) => `CHECK(aclDestroyIntArray(${name}));`),
      ...views.map(({ view }) => `CHECK(aclDestroyTensor(${view}));`),
    ],
    helpers: [...scalars.map(() => SCALAR_HELPER), ...arrays.map(() => ARRAY_HELPER)],
  };
}

const PHASE_RESULTS = ['uint64_t workspaceSize = 0;', 'aclOpExecutor *executor = nullptr;'];

const joinInMain = (lines: readonly string[]): string => lines.join('\n  ').replace(/^ +$/gm, '');

export function writeCppProgram(program: Program, deviceIndex: number): string {
  const { given } = program;
  const inputs = given.map(describeInput);
  const made = program.steps.flatMap(({ outputs }) => outputs.map(describeOutput));
  const steps = program.steps.map((step) => writeStep(step, [...inputs, ...made]));
  const created = steps.flatMap((step) => step.created);
  const tensors = [...inputs, ...created];
  const results = steps[steps.length - 1].results.slice(0, program.resultCount);

  const functions = [
    HELPERS,
    ...new Set(steps.flatMap((step) => step.helpers)),
    ...(given.every(({ tensor }) => isInline(tensor)) ? [] : [LOAD_HELPER]),
    ...(tensors.some(({ dtype }) => isPacked(dtype)) ? [PACKING_HELPERS] : []),
    ...new Set(results.map(({ dtype }) => writeDecoder(dtype))),
  ];
  const data = [
    ...writeComments(program.comments),
    ...given.map(writeStorage),
    ...created.map(writeEmptyStorage),
  ];
  const uploads = inputs.map(
    ({ name }) => `copy(${name}Memory, ${name}Data.data(), bytesOf(${name}Data), ACL_MEMCPY_HOST_TO_DEVICE);`,
  );
  const releases = [...steps.flatMap((step) => step.releases), ...tensors.toReversed().map(writeRelease)];

  const names = program.steps.map(({ operator }) => operator.names);
  const headers = new Set(names.map(({ header }) => `#include "aclnnop/${header}"`));
  // The other libraries' operators call those of libopapi_math.so, so that one comes last.
  const others = new Set(names.map(({ library }) => library).filter((library) => library !== 'math'));
  const libraries = [...others, 'math'].map((name) => `-lopapi_${name}`);

  return `// ${program.title} After sourcing CANN's set_env.sh:
//   g++ -std=c++11 main.cpp -I"$ASCEND_HOME_PATH/include" -L"$ASCEND_HOME_PATH/lib64" -lopapi -lnnopbase -lascendcl -o main && ./main
// From CANN 8.5 on, link ${libraries.join(' ')} -lnnopbase -lacl_rt instead.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "acl/acl.h"
${[...headers].join('\n')}

${functions.join('\n\n')}

int main() {
  ${joinInMain(data)}

  const int32_t device = ${deviceIndex};
  aclrtStream stream = nullptr;
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(device));
  CHECK(aclrtCreateStream(&stream));

  ${joinInMain([...tensors.map(writeTensor), ...uploads])}

  ${joinInMain([...(program.isDeterministic ? DETERMINISM : []), ...PHASE_RESULTS, ...steps.flatMap((step) => step.call)])}

  ${joinInMain(results.map(writeOutput))}

  ${joinInMain(releases)}
  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDevice(device));
  CHECK(aclFinalize());
}
`;
}

/** Writes a complete program that makes the same call on the same bits. */
export const writeCpp = (operator: OperatorBase, call: Call, deviceIndex = 0): string =>
  writeCppProgram(planCall(operator, call), deviceIndex);
