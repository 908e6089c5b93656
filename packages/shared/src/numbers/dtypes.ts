import { BFLOAT16, FLOAT16, FLOAT32, FLOAT64, type FloatFormat } from './float-format.ts';

export const REAL_FLOATS = ['float16', 'bfloat16', 'float32', 'float64'] as const;
export const COMPLEX_FLOATS = ['complex64', 'complex128'] as const;
export const INTEGERS = ['int8', 'int16', 'int32', 'int64', 'uint8', 'bool'] as const;
export const DTYPES = [...REAL_FLOATS, ...COMPLEX_FLOATS, ...INTEGERS] as const;

export type Dtype = (typeof DTYPES)[number];
export type IntegerDtype = (typeof INTEGERS)[number];

const LAYOUTS: Record<Dtype, { bytes: number; format?: FloatFormat }> = {
  float16: { bytes: 2, format: FLOAT16 },
  bfloat16: { bytes: 2, format: BFLOAT16 },
  float32: { bytes: 4, format: FLOAT32 },
  float64: { bytes: 8, format: FLOAT64 },
  complex64: { bytes: 8, format: FLOAT32 },
  complex128: { bytes: 16, format: FLOAT64 },
  int8: { bytes: 1 },
  int16: { bytes: 2 },
  int32: { bytes: 4 },
  int64: { bytes: 8 },
  uint8: { bytes: 1 },
  bool: { bytes: 1 },
};

export const INTEGER_RANGES: Record<IntegerDtype, readonly [bigint, bigint]> = {
  int8: [-128n, 127n],
  int16: [-32768n, 32767n],
  int32: [-(2n ** 31n), 2n ** 31n - 1n],
  int64: [-(2n ** 63n), 2n ** 63n - 1n],
  uint8: [0n, 255n],
  bool: [0n, 1n],
};

export const bytesOf = (dtype: Dtype): number => LAYOUTS[dtype].bytes;

export const isComplex = (dtype: Dtype): boolean => dtype === 'complex64' || dtype === 'complex128';

/** bool counts, as it does for aclnn's casts. */
export const isInteger = (dtype: Dtype): dtype is IntegerDtype => !LAYOUTS[dtype].format;

/** How many real numbers make one element. */
export const partsOf = (dtype: Dtype): 1 | 2 => (isComplex(dtype) ? 2 : 1);

/** The format of each part. Integers are measured as float64. */
export const formatOf = (dtype: Dtype): FloatFormat => LAYOUTS[dtype].format ?? FLOAT64;

export const defaultOutDtype = (dtype: Dtype): Dtype => (isInteger(dtype) ? 'float32' : dtype);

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
  } as const),
);

/** Also knows the spellings of PyTorch, NumPy and MindSpore, such as `torch.half` and `Float32`. */
export function dtypeNamed(name: string): Dtype | undefined {
  const bare = name.toLowerCase().replace(/^(\w+\.)+/, '');
  return DTYPES.find((dtype) => dtype === bare) ?? ALIASES.get(bare);
}
