import type { Argument } from '../../catalog/arguments.ts';
import { partBits } from '../../numbers/bits.ts';
import { DTYPE_INFO, type Dtype, formatOf, isInteger, rangeOf } from '../../numbers/dtypes.ts';
import { type FloatFormat, isNegative } from '../../numbers/float-format.ts';
import { splitIntoRows } from './inline.ts';

/** The program holds each part of an element as an unsigned word, so that no bit is lost. */
export const wordType = (dtype: Dtype): string => `uint${partBits(dtype)}_t`;

const reinterpret = (type: string, from: string): string =>
  `${type} value;\n  std::memcpy(&value, &${from}, sizeof value);\n  return value;`;

/** A minifloat has so few numbers that the program lists them. */
function lookUp({ width, decode }: FloatFormat): string {
  const values = Array.from({ length: 2 ** width }, (_, code) => `${writeDouble(decode(BigInt(code)))},`);
  const rows = splitIntoRows(values, 8).map((row) => `      ${row.join(' ')}\n`);
  return `static const double values[] = {\n${rows.join('')}  };\n  return values[bits];`;
}

/** Each entry gives the body of a C++ function that turns one part's `bits` into a double, or into an integer. */
const DECODERS: Record<Dtype, string | typeof lookUp> = {
  float16: `int exponent = bits >> 10 & 31, mantissa = bits & 1023;
  double size = exponent == 31 ? (mantissa ? NAN : INFINITY)
                               : std::ldexp(exponent ? mantissa + 1024 : mantissa * 2, exponent - 25);
  return bits >> 15 ? -size : size;`,
  bfloat16: `uint32_t wide = uint32_t(bits) << 16;\n  ${reinterpret('float', 'wide')}`,
  float32: reinterpret('float', 'bits'),
  float64: reinterpret('double', 'bits'),
  complex64: reinterpret('float', 'bits'),
  complex128: reinterpret('double', 'bits'),
  int8: 'return int8_t(bits);',
  int16: 'return int16_t(bits);',
  int32: 'return int32_t(bits);',
  int64: 'return int64_t(bits);',
  uint8: 'return bits;',
  bool: 'return bits != 0;',
  float8_e4m3fn: lookUp,
  float8_e5m2: lookUp,
  hifloat8: lookUp,
  float4_e2m1: lookUp,
  float4_e1m2: lookUp,
};

export function writeDecoder(dtype: Dtype): string {
  const type = isInteger(dtype) ? 'long long' : 'double';
  const decoder = DECODERS[dtype];
  const body = typeof decoder === 'string' ? decoder : decoder(formatOf(dtype));
  return `static ${type} decode_${dtype}(${wordType(dtype)} bits) {\n  ${body}\n}`;
}

function writeDouble(value: number): string {
  if (Number.isNaN(value)) return 'NAN';
  const size = Number.isFinite(value) ? Math.abs(value).toExponential() : 'INFINITY';
  return isNegative(value) ? `-${size}` : size;
}

// C++ has no literal for the lowest int64, because its magnitude does not fit.
const writeInteger = (value: bigint): string => (value === rangeOf('int64')[0] ? 'INT64_MIN' : String(value));

function writeScalar(value: number | bigint): string {
  return typeof value === 'bigint'
    ? `createScalar<int64_t>(${writeInteger(value)}, ${DTYPE_INFO.int64.acl.name})`
    : `createScalar<double>(${writeDouble(value)}, ${DTYPE_INFO.float64.acl.name})`;
}

/** Declares an argument that is not a tensor. A tensor gives no line. */
export function writeDeclaration(name: string, argument: Argument): string[] {
  switch (argument.kind) {
    case 'input':
    case 'output':
      return [];
    case 'scalar':
      return [`aclScalar *${name} = ${writeScalar(argument.value)};`];
    case 'intArray':
      return [`aclIntArray *${name} = createIntArray({${argument.value.join(', ')}});`];
    case 'outDtype':
      return [`const aclDataType ${name} = ${DTYPE_INFO[argument.dtype].acl.name};`];
    case 'bool':
      return [`const bool ${name} = ${argument.value};`];
    case 'double':
      return [`const double ${name} = ${writeDouble(argument.value)};`];
    case 'int64':
    case 'int8':
      return [`const ${argument.kind}_t ${name} = ${writeInteger(argument.value)};`];
  }
}
