import type { AttributeValue } from '../../catalog/attributes.ts';
import { partBits } from '../../numbers/bits.ts';
import { type Dtype, rangeOf } from '../../numbers/dtypes.ts';
import { isNegative } from '../../numbers/float-format.ts';

/** The program holds each part of an element as an unsigned word, so that no bit is lost. */
export const wordType = (dtype: Dtype): string => `uint${partBits(dtype)}_t`;

const reinterpret = (type: string, from: string): string =>
  `${type} value;\n  std::memcpy(&value, &${from}, sizeof value);\n  return value;`;

/** Each entry is the body of a C++ function that turns one part's `bits` into a double. */
const DECODERS: Record<Dtype, string> = {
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
  bool: 'return bits;',
};

export function writeDecoder(dtype: Dtype): string {
  return `static double decode_${dtype}(${wordType(dtype)} bits) {\n  ${DECODERS[dtype]}\n}`;
}

function writeDouble(value: number): string {
  if (Number.isNaN(value)) return 'NAN';
  const size = Number.isFinite(value) ? Math.abs(value).toExponential() : 'INFINITY';
  return isNegative(value) ? `-${size}` : size;
}

export function writeDeclaration(name: string, attribute: AttributeValue): string {
  if (attribute.kind === 'bool') return `const bool ${name} = ${attribute.value};`;
  if (attribute.kind === 'double') return `const double ${name} = ${writeDouble(attribute.value)};`;
  // C++ has no literal for the lowest int64, because its magnitude does not fit.
  const literal = attribute.value === rangeOf('int64')[0] ? 'INT64_MIN' : attribute.value;
  return `const ${attribute.kind}_t ${name} = ${literal};`;
}
