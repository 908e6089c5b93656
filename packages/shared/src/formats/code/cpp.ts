import { type Argument, listArguments } from '../../catalog/arguments.ts';
import { type Call, firstInput, inferOutputs, type TensorType } from '../../catalog/call.ts';
import { listInputs, listOutputs, type OperatorBase, selectSymbol } from '../../catalog/operator.ts';
import { hexAt, partBits } from '../../numbers/bits.ts';
import { countOf } from '../../numbers/codec.ts';
import { DTYPE_INFO, type Dtype, partsOf } from '../../numbers/dtypes.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { type Layout, rowMajor, type Tensor } from '../../tensor/tensor.ts';
import { wordType, writeDeclaration, writeDecoder } from './cpp-values.ts';
import { isInline, splitIntoRows, storageFileName } from './inline.ts';

/** The program has a variable of this name, and others with suffixes `Data`, `Shape`, `Memory` and so on. */
interface Variable extends Layout {
  name: string;
  dtype: Dtype;
  /** `stored` counts the elements of the whole storage. */
  stored: number;
}

const writeList = (values: readonly number[]): string => `{${values.join(', ')}}`;

const inputVariable = (name: string, tensor: Tensor): Variable => ({
  ...tensor,
  name,
  stored: countOf(tensor),
});

function outputVariable(name: string, { dtype, shape }: TensorType): Variable {
  return { name, dtype, ...rowMajor(shape), stored: sizeOf(shape) };
}

function writeEmptyStorage({ name, dtype, stored }: Variable): string {
  return `std::vector<${wordType(dtype)}> ${name}Data(${stored * partsOf(dtype)});`;
}

function writeStorage(name: string, tensor: Tensor, input: number): string {
  const { dtype } = tensor;
  const comment = `// This is the whole storage of ${name}, as ${dtype} bit patterns.`;
  if (!isInline(tensor)) {
    return `${comment}
  ${writeEmptyStorage(inputVariable(name, tensor))}
  load("${storageFileName(input)}", ${name}Data);`;
  }
  const words = hexAt(tensor, 0, countOf(tensor)).map((hex) => `0x${hex},`);
  const rows = splitIntoRows(words, Math.min(16, 256 / partBits(dtype))).map(
    (row) => `      ${row.join(' ')}\n`,
  );
  return `${comment}\n  std::vector<${wordType(dtype)}> ${name}Data = {\n${rows.join('')}  };`;
}

function writeTensor({ name, dtype, shape, strides, offset, stored }: Variable): string {
  return `const std::vector<int64_t> ${name}Shape = ${writeList(shape)}, ${name}Strides = ${writeList(strides)};
  void *${name}Memory = allocate(bytesOf(${name}Data));
  aclTensor *${name} = describe(${name}Shape, ${name}Strides, ${offset}, ${DTYPE_INFO[dtype].acl.name}, ${stored}, ${name}Memory);`;
}

function writePrintf({ name, dtype }: Variable, label: string): string {
  const number = partBits(dtype) === 64 ? '.17g' : '.9g';
  const hex = `%0${partBits(dtype) / 4}llx`;
  const value = (at: string): string => `decode_${dtype}(${name}Data[${at}])`;
  const bits = (at: string): string => `(unsigned long long)${name}Data[${at}]`;
  if (partsOf(dtype) === 1) {
    return `std::printf("${label}[%lld] is: %${number}  bits ${hex}\\n", i, ${value('at')}, ${bits('at')});`;
  }
  return `std::printf("${label}[%lld] is: %${number}%+${number}j  bits ${hex} ${hex}\\n", i, ${value('2 * at')},
                ${value('2 * at + 1')}, ${bits('2 * at')}, ${bits('2 * at + 1')});`;
}

function writeOutput(output: Variable, label: string): string {
  const { name, shape, offset } = output;
  return `copy(${name}Data.data(), ${name}Memory, bytesOf(${name}Data), ACL_MEMCPY_DEVICE_TO_HOST);
  for (long long i = 0; i < ${sizeOf(shape)}; i++) {
    const int64_t at = locate(i, ${name}Shape, ${name}Strides, ${offset});
    ${writePrintf(output, label)}
  }`;
}

function writeRelease({ name }: Variable): string {
  return `CHECK(aclDestroyTensor(${name}));\n  if (${name}Memory) CHECK(aclrtFree(${name}Memory));`;
}

const HELPERS = `#define CHECK(call) check(#call, call)

static void check(const char *call, int status) {
  if (status == 0) return;
  const char *message = aclGetRecentErrMsg();
  std::fprintf(stderr, "%s\\nfailed with status %d\\n%s\\n", call, status, message ? message : "");
  std::exit(1);
}

template <class Word> static size_t bytesOf(const std::vector<Word> &data) { return data.size() * sizeof(Word); }

static void *allocate(size_t bytes) {
  void *memory = nullptr;
  if (bytes) CHECK(aclrtMalloc(&memory, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
  return memory;
}

static void copy(void *to, const void *from, size_t bytes, aclrtMemcpyKind kind) {
  if (bytes) CHECK(aclrtMemcpy(to, bytes, from, bytes, kind));
}

static aclTensor *describe(const std::vector<int64_t> &shape, const std::vector<int64_t> &strides,
                           int64_t offset, aclDataType dtype, int64_t stored, void *memory) {
  aclTensor *tensor = aclCreateTensor(shape.data(), shape.size(), dtype, strides.data(), offset,
                                      ACL_FORMAT_ND, &stored, 1, memory);
  check("aclCreateTensor", tensor ? 0 : -1);
  return tensor;
}

// This finds the place in storage of a view's element.
static int64_t locate(int64_t element, const std::vector<int64_t> &shape, const std::vector<int64_t> &strides,
                      int64_t offset) {
  for (size_t axis = shape.size(); axis-- > 0; element /= shape[axis]) offset += element % shape[axis] * strides[axis];
  return offset;
}`;

const LOAD_HELPER = `template <class Word> static void load(const char *path, std::vector<Word> &data) {
  FILE *file = std::fopen(path, "rb");
  if (!file || std::fread(data.data(), sizeof(Word), data.size(), file) != data.size()) {
    std::fprintf(stderr, "%s is missing or too short\\n", path);
    std::exit(2);
  }
  std::fclose(file);
}`;

/** Writes a complete program that makes the same call on the same bits. None of the user's text is in it. */
export function writeCpp(operator: OperatorBase, call: Call, deviceIndex = 0): string {
  const symbol = selectSymbol(operator.names, call.inplace);
  const outputTypes = inferOutputs(operator, call);
  const given = listInputs(operator).flatMap(({ name }, index) => {
    const tensor = call.inputs[index];
    return tensor ? [{ name, tensor, index }] : [];
  });
  const inputs = given.map(({ name, tensor }) => inputVariable(name, tensor));
  const outputs = listOutputs(operator).map(({ name }, index) => outputVariable(name, outputTypes[index]));
  if (call.inplace) outputs[0] = inputs[0];
  const newOutputs = outputs.filter((output) => !inputs.includes(output));
  const tensors = [...inputs, ...newOutputs];

  const args = listArguments(operator, call);
  const writeArgument = (argument: Argument): string =>
    argument.kind === 'input' && !call.inputs[argument.index] ? 'nullptr' : argument.name;
  const functions = [
    HELPERS,
    ...(given.every(({ tensor }) => isInline(tensor)) ? [] : [LOAD_HELPER]),
    ...new Set(outputs.map(({ dtype }) => writeDecoder(dtype))),
  ];
  const data = [
    ...given.map(({ name, tensor, index }) => writeStorage(name, tensor, index)),
    ...newOutputs.map(writeEmptyStorage),
    ...args.flatMap((argument) => ('value' in argument ? [writeDeclaration(argument.name, argument)] : [])),
  ];
  const uploads = inputs.map(
    ({ name }) => `copy(${name}Memory, ${name}Data.data(), bytesOf(${name}Data), ACL_MEMCPY_HOST_TO_DEVICE);`,
  );
  // The first output is printed as the aclnn samples print theirs, so that it can be pasted back.
  const prints = outputs.map((output, index) => writeOutput(output, index === 0 ? 'result' : output.name));

  // The other libraries' operators call those of libopapi_math.so.
  const libraries = [...new Set([operator.names.library, 'math'])].map((name) => `-lopapi_${name}`);

  return `// ${symbol}, ${firstInput(call).dtype} to ${outputs[0].dtype}. After sourcing CANN's set_env.sh:
//   g++ -std=c++11 main.cpp -I"$ASCEND_HOME_PATH/include" -L"$ASCEND_HOME_PATH/lib64" -lopapi -lnnopbase -lascendcl -o main && ./main
// From CANN 8.5 on, link ${libraries.join(' ')} -lnnopbase -lacl_rt instead.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/${operator.names.header}"

${functions.join('\n\n')}

int main() {
  ${data.join('\n  ')}

  const int32_t device = ${deviceIndex};
  aclrtStream stream = nullptr;
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(device));
  CHECK(aclrtCreateStream(&stream));

  ${[...tensors.map(writeTensor), ...uploads].join('\n  ')}

  uint64_t workspaceSize = 0;
  aclOpExecutor *executor = nullptr;
  CHECK(${symbol}GetWorkspaceSize(${args.map(writeArgument).join(', ')}, &workspaceSize, &executor));
  void *workspace = allocate(workspaceSize);
  CHECK(${symbol}(workspace, workspaceSize, executor, stream));
  CHECK(aclrtSynchronizeStream(stream));

  ${prints.join('\n  ')}

  if (workspace) CHECK(aclrtFree(workspace));
  ${tensors.toReversed().map(writeRelease).join('\n  ')}
  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDevice(device));
  CHECK(aclFinalize());
}
`;
}
