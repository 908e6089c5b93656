import { firstInput } from '../catalog/call.ts';
import { asUnary, type UnaryId, unaryOf } from '../catalog/operators.ts';
import type { Trust } from '../catalog/origin.ts';
import { PRODUCTS, type ProductId } from '../catalog/products.ts';
import { computeDtype, runsOnAiCore, signatureOf } from '../catalog/unary/casts.ts';
import type { Signature } from '../catalog/unary/rules.ts';
import { allocate, countOf, partsAt, writeParts } from '../numbers/codec.ts';
import { formatOf, isComplex, isInteger, partsOf } from '../numbers/dtypes.ts';
import { FLOAT32 } from '../numbers/ieee.ts';
import { forEachBlock } from '../pace.ts';
import { FUNCTIONS, type MathFunction } from '../reference/functions.ts';
import { blockSize, expandToComplex, expectedResults } from '../reference/unary.ts';
import { saturate } from './float32.ts';
import { computeIn } from './kernels/model.ts';
import { kernelOf } from './kernels.ts';
import type { Simulation } from './simulation.ts';

/** The pipeline takes real elements through the host's casts and the kernel, up to the output's rounding. */
function createRealPipeline(
  operator: UnaryId,
  signature: Signature,
  product: ProductId,
): MathFunction['fast'] {
  const rules = unaryOf(operator);
  const inner = formatOf(computeDtype(rules, signature));
  const outer = formatOf(signature.outDtype);
  if (!runsOnAiCore(rules, signature)) {
    return (xs, ys) => {
      FUNCTIONS[operator].fast(xs, ys);
      if (inner === FLOAT32) ys.set(ys.map(Math.fround));
    };
  }
  const kernel = kernelOf(operator, product);
  const compute = computeIn(kernel, inner);
  // A float input already has the kernel's dtype, and a float32 result needs no further cast.
  const castIn = isInteger(signature.dtype);
  const castOut = inner !== FLOAT32;
  const saturating = PRODUCTS[product].overflowMode === 'saturation';
  return (xs, ys) => {
    for (let i = 0; i < xs.length; i++) {
      const computed = compute(castIn ? inner.round(xs[i]) : xs[i]);
      const y = castOut ? inner.round(computed) : Math.fround(computed);
      ys[i] = saturating ? saturate(saturate(y, inner), outer) : y;
    }
  };
}

function trustOf(operator: UnaryId, signature: Signature, product: ProductId): Trust {
  const rules = unaryOf(operator);
  if (!runsOnAiCore(rules, signature)) return 'idealised';
  const { trust } = kernelOf(operator, product);
  // Only float32 outputs have been published.
  const isFloat32 = formatOf(computeDtype(rules, signature)) === FLOAT32;
  return trust === 'published' && !isFloat32 ? 'source' : trust;
}

export const simulateUnary: Simulation = async (call, product, pace) => {
  const operator = asUnary(call.operator);
  const input = firstInput(call);
  const signature = signatureOf(call, product);
  const compute = computeDtype(unaryOf(operator), signature);
  const output = { ...allocate(signature.outDtype, countOf(input)), shape: input.shape };
  const parts = partsOf(output.dtype);
  const pipeline = createRealPipeline(operator, signature, product);

  function simulateReal(first: number, count: number): void {
    const results = new Float64Array(count * parts);
    pipeline(partsAt(input, first, count), results);
    if (parts === 2) expandToComplex(results);
    writeParts(output, first, results);
  }

  async function simulateComplex(first: number, count: number): Promise<void> {
    const { rounded } = await expectedResults(operator, input, compute, first, count);
    writeParts(output, first, parts === 2 ? rounded : rounded.filter((_, part) => part % 2 === 0));
  }

  const simulateBlock = isComplex(compute) ? simulateComplex : simulateReal;
  await forEachBlock(countOf(input), blockSize(compute, 'float32'), simulateBlock, pace);
  return { outputs: [output], trust: trustOf(operator, signature, product) };
};
