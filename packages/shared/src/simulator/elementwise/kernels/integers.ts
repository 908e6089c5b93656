import { isRegbase, PRODUCTS, type ProductId } from '../../../catalog/products.ts';
import type { IntegerDtype } from '../../../numbers/dtypes.ts';
import { createWrap, fitsInt32 } from '../integer-casts.ts';
import { COPY, type Kernel } from '../stage.ts';
import type { Operation } from './operations.ts';

type Integer = number | bigint;

interface IntegerOperation {
  /** The result is exact while it is a safe integer. */
  onNumbers(a: number, b: number): number;
  /** The result is exact in its low 64 bits. */
  onBigInts(a: bigint, b: bigint): bigint;
}

/** A negative exponent gives 0, unless the base is 1 or -1. */
function raise(base: bigint, exponent: bigint): bigint {
  if (exponent < 0n) return base === 1n || base === -1n ? raise(base, -exponent) : 0n;
  let power = 1n;
  let square = base;
  for (let rest = exponent; rest > 0n; rest >>= 1n) {
    if (rest & 1n) power = BigInt.asIntN(64, power * square);
    square = BigInt.asIntN(64, square * square);
  }
  return power;
}

const OPERATIONS: Partial<Record<Operation, IntegerOperation>> = {
  add: { onNumbers: (a, b) => a + b, onBigInts: (a, b) => a + b },
  sub: { onNumbers: (a, b) => a - b, onBigInts: (a, b) => a - b },
  mul: { onNumbers: (a, b) => a * b, onBigInts: (a, b) => a * b },
  square: { onNumbers: (a) => a * a, onBigInts: (a) => a * a },
  maximum: { onNumbers: Math.max, onBigInts: (a, b) => (a - b > 0n ? a : b) },
  minimum: { onNumbers: Math.min, onBigInts: (a, b) => (a - b < 0n ? a : b) },
  neg: { onNumbers: (a) => -a, onBigInts: (a) => -a },
  abs: { onNumbers: Math.abs, onBigInts: (a) => (a < 0n ? -a : a) },
  relu: { onNumbers: (a) => Math.max(a, 0), onBigInts: (a) => (a < 0n ? 0n : a) },
};

const BOOL_KERNELS: Partial<Record<Operation, Kernel>> = {
  maximum: { compute: (a, b) => Number(a !== 0 || b !== 0) },
  minimum: { compute: (a, b) => Number(a !== 0 && b !== 0) },
  abs: COPY,
};

/** The lists of dtypes are from hicann/ops-math, math/<operator>/op_api/<operator>.cpp. */
function runsOnAiCpu(operation: Operation, dtype: IntegerDtype, product: ProductId): boolean {
  if (isRegbase(product))
    return operation === 'pow'
      ? dtype === 'int64'
      : dtype === 'int16' && operation !== 'mul' && operation !== 'abs';
  if (dtype === 'int8') return operation === 'abs';
  if (dtype === 'uint8') return operation === 'maximum' || operation === 'minimum';
  if (dtype !== 'int64') return dtype === 'int16';
  const isOlder = product !== 'a2' && product !== 'a3';
  return operation === 'pow' || (isOlder && (operation === 'neg' || operation === 'abs'));
}

function createPower(dtype: IntegerDtype, product: ProductId): Kernel {
  const wrap = createWrap(dtype);
  const compute = (a: Integer, b: Integer): Integer => wrap(raise(BigInt(a), BigInt(b)));
  if (runsOnAiCpu('pow', dtype, product)) return { compute, trust: 'idealised' };
  if (isRegbase(product)) return { compute };
  const mayClamp = dtype === 'int32' && PRODUCTS[product].overflowMode === 'saturation';
  return {
    compute,
    doubt(a: number, b: number) {
      if (b < 0) return 'negativeExponent';
      return mayClamp && !fitsInt32(Math.round(a ** b)) ? 'int32Overflow' : undefined;
    },
  };
}

/** Integer results wrap. bool is computed as int8, so true + true stores 2, except on the 950. */
export function createIntegerKernel(operation: Operation, dtype: IntegerDtype, product: ProductId): Kernel {
  if (operation === 'pow') return createPower(dtype, product);
  const logical = dtype === 'bool' && BOOL_KERNELS[operation];
  if (logical) return logical;
  const integers = OPERATIONS[operation];
  if (!integers) throw new TypeError(`There is no kernel for ${operation} of ${dtype}.`);
  const { onNumbers, onBigInts } = integers;
  const wrap = dtype === 'bool' && isRegbase(product) ? (x: Integer) => (x ? 1 : 0) : createWrap(dtype);
  const trust = runsOnAiCpu(operation, dtype, product) ? 'idealised' : 'source';
  if (dtype === 'int64') return { compute: (a: bigint, b: bigint) => wrap(onBigInts(a, b)), trust };

  function compute(a: number, b: number): Integer {
    const result = onNumbers(a, b);
    return wrap(Number.isSafeInteger(result) ? result : onBigInts(BigInt(a), BigInt(b)));
  }
  const mayClamp =
    dtype === 'int32' && operation !== 'abs' && PRODUCTS[product].overflowMode === 'saturation';
  if (!mayClamp) return { compute, trust };
  return {
    compute,
    doubt: (a: number, b: number) => (fitsInt32(onNumbers(a, b)) ? undefined : 'int32Overflow'),
  };
}
