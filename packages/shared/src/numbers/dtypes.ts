import type { FloatFormat } from './float-format.ts';
import { BFLOAT16, FLOAT16, FLOAT32, FLOAT64 } from './ieee.ts';
import { FLOAT4_E1M2, FLOAT4_E2M1, FLOAT8_E4M3FN, FLOAT8_E5M2, HIFLOAT8 } from './minifloats.ts';
import {
  BFLOAT16_CODEC,
  BOOL_CODEC,
  createNativeCodec,
  FLOAT16_CODEC,
  INT64_CODEC,
  type PartCodec,
} from './part-codecs.ts';

export const REAL_FLOATS = ['float16', 'bfloat16', 'float32', 'float64'] as const;
export const COMPLEX_FLOATS = ['complex64', 'complex128'] as const;
export const INTEGERS = ['int8', 'int16', 'int32', 'int64', 'uint8', 'bool'] as const;
/** These floats have 8 or 4 bits. They store numbers, and no operator computes in them. */
export const MINIFLOATS = ['float8_e4m3fn', 'float8_e5m2', 'hifloat8', 'float4_e2m1', 'float4_e1m2'] as const;
export const DTYPES = [...REAL_FLOATS, ...COMPLEX_FLOATS, ...INTEGERS, ...MINIFLOATS] as const;

export type Dtype = (typeof DTYPES)[number];
export type IntegerDtype = (typeof INTEGERS)[number];

interface StoredDtype {
  /** An element takes this much of the host's memory. A device packs two 4-bit elements into a byte. */
  bytes: 1 | 2 | 4 | 8 | 16;
  codec: PartCodec;
  /** `acl` is the dtype's member of CANN's enum aclDataType. */
  acl: { name: string; value: number };
}

interface FloatInfo extends StoredDtype {
  kind: 'float' | 'complex';
  /** A complex dtype has two parts of this format. */
  format: FloatFormat;
}

interface IntegerInfo extends StoredDtype {
  kind: 'integer' | 'bool';
  range: readonly [min: bigint, max: bigint];
}

/** Code reads these records or keeps a `Record<Dtype, …>`, so no new dtype is mistaken for an old one. */
export const DTYPE_INFO: { readonly [Name in Dtype]: Name extends IntegerDtype ? IntegerInfo : FloatInfo } = {
  float16: {
    kind: 'float',
    bytes: 2,
    format: FLOAT16,
    codec: FLOAT16_CODEC,
    acl: { name: 'ACL_FLOAT16', value: 1 },
  },
  bfloat16: {
    kind: 'float',
    bytes: 2,
    format: BFLOAT16,
    codec: BFLOAT16_CODEC,
    acl: { name: 'ACL_BF16', value: 27 },
  },
  float32: {
    kind: 'float',
    bytes: 4,
    format: FLOAT32,
    codec: createNativeCodec(Float32Array),
    acl: { name: 'ACL_FLOAT', value: 0 },
  },
  float64: {
    kind: 'float',
    bytes: 8,
    format: FLOAT64,
    codec: createNativeCodec(Float64Array),
    acl: { name: 'ACL_DOUBLE', value: 11 },
  },
  complex64: {
    kind: 'complex',
    bytes: 8,
    format: FLOAT32,
    codec: createNativeCodec(Float32Array),
    acl: { name: 'ACL_COMPLEX64', value: 16 },
  },
  complex128: {
    kind: 'complex',
    bytes: 16,
    format: FLOAT64,
    codec: createNativeCodec(Float64Array),
    acl: { name: 'ACL_COMPLEX128', value: 17 },
  },
  int8: {
    kind: 'integer',
    bytes: 1,
    range: [-128n, 127n],
    codec: createNativeCodec(Int8Array),
    acl: { name: 'ACL_INT8', value: 2 },
  },
  int16: {
    kind: 'integer',
    bytes: 2,
    range: [-32768n, 32767n],
    codec: createNativeCodec(Int16Array),
    acl: { name: 'ACL_INT16', value: 6 },
  },
  int32: {
    kind: 'integer',
    bytes: 4,
    range: [-(2n ** 31n), 2n ** 31n - 1n],
    codec: createNativeCodec(Int32Array),
    acl: { name: 'ACL_INT32', value: 3 },
  },
  int64: {
    kind: 'integer',
    bytes: 8,
    range: [-(2n ** 63n), 2n ** 63n - 1n],
    codec: INT64_CODEC,
    acl: { name: 'ACL_INT64', value: 9 },
  },
  uint8: {
    kind: 'integer',
    bytes: 1,
    range: [0n, 255n],
    codec: createNativeCodec(Uint8Array),
    acl: { name: 'ACL_UINT8', value: 4 },
  },
  bool: { kind: 'bool', bytes: 1, range: [0n, 1n], codec: BOOL_CODEC, acl: { name: 'ACL_BOOL', value: 12 } },
  float8_e4m3fn: { kind: 'float', bytes: 1, ...FLOAT8_E4M3FN, acl: { name: 'ACL_FLOAT8_E4M3FN', value: 36 } },
  float8_e5m2: { kind: 'float', bytes: 1, ...FLOAT8_E5M2, acl: { name: 'ACL_FLOAT8_E5M2', value: 35 } },
  hifloat8: { kind: 'float', bytes: 1, ...HIFLOAT8, acl: { name: 'ACL_HIFLOAT8', value: 34 } },
  float4_e2m1: { kind: 'float', bytes: 1, ...FLOAT4_E2M1, acl: { name: 'ACL_FLOAT4_E2M1', value: 40 } },
  float4_e1m2: { kind: 'float', bytes: 1, ...FLOAT4_E1M2, acl: { name: 'ACL_FLOAT4_E1M2', value: 41 } },
};

export const bytesOf = (dtype: Dtype): number => DTYPE_INFO[dtype].bytes;

export const isComplex = (dtype: Dtype): boolean => DTYPE_INFO[dtype].kind === 'complex';

export const isHalf = (dtype: Dtype): boolean => dtype === 'float16' || dtype === 'bfloat16';

export const isMinifloat = (dtype: Dtype): boolean => formatOf(dtype).width <= 8;

/** A device holds two elements of such a dtype in each byte. */
export const isPacked = (dtype: Dtype): boolean => formatOf(dtype).width === 4;

/** bool counts as an integer, as it does for aclnn's casts. */
export const isInteger = (dtype: Dtype): dtype is IntegerDtype => 'range' in DTYPE_INFO[dtype];

export const rangeOf = (dtype: IntegerDtype): IntegerInfo['range'] => DTYPE_INFO[dtype].range;

/** A double cannot hold every value of such a dtype, so its elements are read and written as bigints. */
export const needsBigInt = (dtype: Dtype): boolean => isInteger(dtype) && bytesOf(dtype) === 8;

/** Returns how many real numbers make one element. */
export const partsOf = (dtype: Dtype): 1 | 2 => (isComplex(dtype) ? 2 : 1);

/** Returns the format of each part. Integers are measured as float64. */
export const formatOf = (dtype: Dtype): FloatFormat =>
  isInteger(dtype) ? FLOAT64 : DTYPE_INFO[dtype].format;

const ALIASES = new Map<string, Dtype>(
  Object.entries({
    half: 'float16',
    fp16: 'float16',
    bf16: 'bfloat16',
    float: 'float32',
    fp32: 'float32',
    double: 'float64',
    fp64: 'float64',
    cfloat: 'complex64',
    cdouble: 'complex128',
    short: 'int16',
    long: 'int64',
    bool_: 'bool',
    float8e4m3fn: 'float8_e4m3fn',
    float8e5m2: 'float8_e5m2',
    float4_e2m1fn: 'float4_e2m1',
    float4_e1m2fn: 'float4_e1m2',
  } as const),
);

/** Also accepts the spellings of PyTorch, NumPy and MindSpore, such as `torch.half` and `Float32`. */
export function dtypeNamed(name: string): Dtype | undefined {
  const bare = name.toLowerCase().replace(/^(\w+\.)+/, '');
  return DTYPES.find((dtype) => dtype === bare) ?? ALIASES.get(bare);
}
