import { OPERATORS, symbolOf } from '../../catalog/operators.ts';
import type { Call } from '../../device.ts';
import { hexAt, partBits } from '../../numbers/bits.ts';
import { countOf } from '../../numbers/codec.ts';
import { type Dtype, partsOf } from '../../numbers/dtypes.ts';
import { rowMajorStrides, sizeOf } from '../../tensor/shape.ts';
import type { Tensor } from '../../tensor/tensor.ts';
import { inRows, isInline, STORAGE_FILE } from './inline.ts';

const ACL_TYPES: Record<Dtype, string> = {
  float16: 'ACL_FLOAT16',
  bfloat16: 'ACL_BF16',
  float32: 'ACL_FLOAT',
  float64: 'ACL_DOUBLE',
  complex64: 'ACL_COMPLEX64',
  complex128: 'ACL_COMPLEX128',
  int8: 'ACL_INT8',
  int16: 'ACL_INT16',
  int32: 'ACL_INT32',
  int64: 'ACL_INT64',
  uint8: 'ACL_UINT8',
  bool: 'ACL_BOOL',
};

const word = (dtype: Dtype): string => `uint${partBits(dtype)}_t`;
const list = (values: readonly number[]): string => `{${values.join(', ')}}`;

function decoder(dtype: Dtype): string {
  const copied = (type: string, from: string): string =>
    `${type} value;\n  std::memcpy(&value, &${from}, sizeof value);\n  return value;`;
  if (dtype === 'bfloat16') return `uint32_t wide = uint32_t(bits) << 16;\n  ${copied('float', 'wide')}`;
  if (dtype === 'float16') {
    return `int exponent = bits >> 10 & 31, mantissa = bits & 1023;
  double size = exponent == 31 ? (mantissa ? NAN : INFINITY)
                               : std::ldexp(exponent ? mantissa + 1024 : mantissa * 2, exponent - 25);
  return bits >> 15 ? -size : size;`;
  }
  if (/^(float|complex)/.test(dtype)) return copied(partBits(dtype) === 32 ? 'float' : 'double', 'bits');
  return `return ${dtype === 'bool' ? 'bits' : `${dtype}_t(bits)`};`;
}

function storage(input: Tensor): string {
  const type = `std::vector<${word(input.dtype)}>`;
  if (isInline(input)) {
    const words = hexAt(input, 0, countOf(input)).map((hex) => `0x${hex},`);
    const rows = inRows(words, 256 / partBits(input.dtype) / (partBits(input.dtype) === 8 ? 2 : 1));
    return `${type} input = {\n${rows.map((row) => `      ${row.join(' ')}\n`).join('')}  };`;
  }
  return `${type} input(${countOf(input) * partsOf(input.dtype)});
  FILE *file = std::fopen("${STORAGE_FILE}", "rb");
  if (!file || std::fread(input.data(), sizeof input[0], input.size(), file) != input.size()) {
    std::fprintf(stderr, "${STORAGE_FILE} is missing or too short\\n");
    return 2;
  }
  std::fclose(file);`;
}

function printer(dtype: Dtype): string {
  const [number, hex] = [partBits(dtype) === 64 ? '.17g' : '.9g', `%0${partBits(dtype) / 4}llx`];
  const [value, bits] = [
    (at: string) => `decode(output[${at}])`,
    (at: string) => `(unsigned long long)output[${at}]`,
  ];
  if (partsOf(dtype) === 1)
    return `std::printf("result[%lld] is: %${number}  bits ${hex}\\n", i, ${value('at')}, ${bits('at')});`;
  return `std::printf("result[%lld] is: %${number}%+${number}j  bits ${hex} ${hex}\\n", i, ${value('2 * at')},
                ${value('2 * at + 1')}, ${bits('2 * at')}, ${bits('2 * at + 1')});`;
}

/** A complete program that makes the same call on the same bits. None of the user's text is in it. */
export function writeCpp({ operator, input, outDtype, inplace }: Call, deviceIndex = 0): string {
  const symbol = symbolOf(operator, inplace);
  const count = sizeOf(input.shape);
  const out = inplace
    ? {
        strides: 'strides',
        offset: input.offset,
        memory: 'inputMemory',
        stored: countOf(input),
        setUp: '',
        tearDown: '',
      }
    : {
        strides: 'outStrides',
        offset: 0,
        memory: 'outputMemory',
        stored: count,
        setUp: `
  const std::vector<int64_t> outStrides = ${list(rowMajorStrides(input.shape))};
  void *outputMemory = allocate(outputBytes);
  aclTensor *out = describe(shape, outStrides, 0, ${ACL_TYPES[outDtype]}, ${count}, outputMemory);`,
        tearDown: `
  CHECK(aclDestroyTensor(out));
  if (outputMemory) CHECK(aclrtFree(outputMemory));`,
      };
  return `// ${symbol}, ${input.dtype} to ${outDtype}. After sourcing CANN's set_env.sh:
//   g++ -std=c++11 main.cpp -I"$ASCEND_HOME_PATH/include" -L"$ASCEND_HOME_PATH/lib64" -lopapi -lnnopbase -lascendcl -o main && ./main
// From CANN 8.5 on, link -lopapi_${OPERATORS[operator].library ?? 'math'} -lnnopbase -lacl_rt instead.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/aclnn_${operator}.h"

#define CHECK(call) check(#call, call)

static void check(const char *call, int status) {
  if (status == 0) return;
  const char *message = aclGetRecentErrMsg();
  std::fprintf(stderr, "%s\\nfailed with status %d\\n%s\\n", call, status, message ? message : "");
  std::exit(1);
}

static void *allocate(size_t bytes) {
  void *memory = nullptr;
  if (bytes) CHECK(aclrtMalloc(&memory, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
  return memory;
}

static aclTensor *describe(const std::vector<int64_t> &shape, const std::vector<int64_t> &strides,
                           int64_t offset, aclDataType dtype, int64_t stored, void *memory) {
  aclTensor *tensor = aclCreateTensor(shape.data(), shape.size(), dtype, strides.data(), offset,
                                      ACL_FORMAT_ND, &stored, 1, memory);
  check("aclCreateTensor", tensor ? 0 : -1);
  return tensor;
}

static double decode(${word(outDtype)} bits) {
  ${decoder(outDtype)}
}

int main() {
  // The whole storage, as ${input.dtype} bit patterns, and the view of it.
  ${storage(input)}
  const std::vector<int64_t> shape = ${list(input.shape)}, strides = ${list(input.strides)};
  std::vector<${word(outDtype)}> output(${out.stored * partsOf(outDtype)});
  const size_t inputBytes = input.size() * sizeof input[0], outputBytes = output.size() * sizeof output[0];

  const int32_t device = ${deviceIndex};
  aclrtStream stream = nullptr;
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(device));
  CHECK(aclrtCreateStream(&stream));

  void *inputMemory = allocate(inputBytes);
  if (inputBytes) CHECK(aclrtMemcpy(inputMemory, inputBytes, input.data(), inputBytes, ACL_MEMCPY_HOST_TO_DEVICE));
  aclTensor *self = describe(shape, strides, ${input.offset}, ${ACL_TYPES[input.dtype]}, ${countOf(input)}, inputMemory);${out.setUp}

  uint64_t workspaceSize = 0;
  aclOpExecutor *executor = nullptr;
  CHECK(${symbol}GetWorkspaceSize(self, ${inplace ? '' : 'out, '}&workspaceSize, &executor));
  void *workspace = allocate(workspaceSize);
  CHECK(${symbol}(workspace, workspaceSize, executor, stream));
  CHECK(aclrtSynchronizeStream(stream));
  if (outputBytes) CHECK(aclrtMemcpy(output.data(), outputBytes, ${out.memory}, outputBytes, ACL_MEMCPY_DEVICE_TO_HOST));

  for (long long i = 0; i < ${count}; i++) {
    int64_t at = ${out.offset}, rest = i;
    for (size_t axis = shape.size(); axis-- > 0; rest /= shape[axis]) at += rest % shape[axis] * ${out.strides}[axis];
    ${printer(outDtype)}
  }

  if (workspace) CHECK(aclrtFree(workspace));${out.tearDown}
  CHECK(aclDestroyTensor(self));
  if (inputMemory) CHECK(aclrtFree(inputMemory));
  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDevice(device));
  CHECK(aclFinalize());
}
`;
}
