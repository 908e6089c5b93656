import { type CallSignature, checkCall, computeDtype, runsOnAiCore } from '../catalog/check.ts';
import { simulatorId } from '../catalog/devices.ts';
import { DeviceError, failure } from '../catalog/failure.ts';
import type { Trust } from '../catalog/origin.ts';
import { PRODUCTS, type ProductId } from '../catalog/products.ts';
import type { Call, CallContext, CallResult, Device } from '../device.ts';
import { phrase } from '../messages/phrase.ts';
import { allocate, countOf, type Elements, partsAt, writeParts } from '../numbers/codec.ts';
import { formatOf, isComplex, isInteger, partsOf } from '../numbers/dtypes.ts';
import { FLOAT16, FLOAT32, type FloatFormat } from '../numbers/float-format.ts';
import { inBlocks } from '../pace.ts';
import { FUNCTIONS, type MathFunction } from '../reference/functions.ts';
import { blockSize, expectedResults, spreadOut } from '../reference/reference.ts';
import { gather, scatter, toTensor } from '../tensor/tensor.ts';
import { kernelOf } from './kernels.ts';

/** Saturation as documented: Inf becomes the largest number, and NaN becomes 0. */
function saturate(value: number, { max }: FloatFormat): number {
  return Number.isNaN(value) ? 0 : Math.max(-max, Math.min(max, value));
}

/** The way of real elements through the host's casts and the kernel, up to the output's own rounding. */
function realPipeline(call: CallSignature, product: ProductId): MathFunction['fast'] {
  const [inner, outer] = [formatOf(computeDtype(call)), formatOf(call.outDtype)];
  if (!runsOnAiCore(call)) {
    return (xs, ys) => {
      FUNCTIONS[call.operator].fast(xs, ys);
      if (inner === FLOAT32) ys.set(ys.map(Math.fround));
    };
  }
  const kernel = kernelOf(call.operator, product);
  const compute = (inner === FLOAT16 && kernel.inFloat16) || kernel.compute;
  // Floats are already what the kernel takes, and float32 what it gives.
  const [castIn, castOut] = [isInteger(call.dtype), inner !== FLOAT32];
  const saturating = PRODUCTS[product].overflowMode === 'saturation';
  return (xs, ys) => {
    for (let i = 0; i < xs.length; i++) {
      const computed = compute(castIn ? inner.round(xs[i]) : xs[i]);
      const y = castOut ? inner.round(computed) : Math.fround(computed);
      ys[i] = saturating ? saturate(saturate(y, inner), outer) : y;
    }
  };
}

function trustOf(call: CallSignature, product: ProductId): Trust {
  if (!runsOnAiCore(call)) return 'idealised';
  const { trust } = kernelOf(call.operator, product);
  return trust === 'published' && computeDtype(call) !== 'float32' ? 'source' : trust;
}

export class Simulator implements Device {
  constructor(private readonly product: ProductId) {}

  async run({ input, ...rest }: Call, { signal, onTiming }: CallContext): Promise<CallResult> {
    const { product } = this;
    const call = { ...rest, dtype: input.dtype };
    const prediction = checkCall(call, product, input.shape.length);
    if (prediction.outcome === 'refused') {
      const { reason, status } = prediction;
      throw new DeviceError(failure('refused', reason, { status, hint: phrase('hint.simulated') }));
    }

    const start = performance.now();
    const results = await this.compute(call, gather(input), signal);
    const output = call.inplace ? scatter(input, results) : toTensor({ ...results, shape: input.shape });
    onTiming('simulatorMs', performance.now() - start);

    const trust = trustOf(call, product);
    const { overflowMode } = PRODUCTS[product];
    return {
      output,
      origin: { kind: 'simulated', device: simulatorId(product), product, overflowMode, trust },
    };
  }

  async time(call: Call, batch: number, { signal }: CallContext): Promise<number> {
    let total = 0;
    const onTiming = (_: unknown, ms: number): void => {
      total += ms;
    };
    for (let i = 0; i < batch; i++) await this.run(call, { signal, onTiming });
    return total / batch;
  }

  close(): void {}

  private async compute(call: CallSignature, input: Elements, signal: AbortSignal): Promise<Elements> {
    const output = allocate(call.outDtype, countOf(input));
    const parts = partsOf(call.outDtype);
    const pipeline = realPipeline(call, this.product);

    const realBlock = (first: number, count: number): void => {
      const values = partsAt(input, first, count);
      const results = new Float64Array(count * parts);
      pipeline(values, results);
      if (parts === 2) spreadOut(results);
      writeParts(output, first, results);
    };
    const complexBlock = async (first: number, count: number): Promise<void> => {
      const { rounded } = await expectedResults(call.operator, input, computeDtype(call), first, count);
      writeParts(output, first, parts === 2 ? rounded : rounded.filter((_, part) => part % 2 === 0));
    };
    const work = isComplex(computeDtype(call)) ? complexBlock : realBlock;
    await inBlocks(countOf(input), blockSize(computeDtype(call), 'float32'), work, { signal });
    return output;
  }
}
