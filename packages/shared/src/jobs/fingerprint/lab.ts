import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { CUBE_MATH } from '../../catalog/accumulating/matmul.ts';
import type { Attributes } from '../../catalog/attributes.ts';
import { type Call, firstInput } from '../../catalog/call.ts';
import { createCall } from '../../catalog/create-call.ts';
import { DeviceError, type Failure } from '../../catalog/failure.ts';
import { symbolOf } from '../../catalog/operators.ts';
import type { Origin } from '../../catalog/origin.ts';
import { isDeviceFault, isMissingKernel } from '../../catalog/status.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { MessageKey, Phrase } from '../../messages/phrase.ts';
import { allocate, countOf, partsAt, writeParts } from '../../numbers/codec.ts';
import { type Dtype, formatOf } from '../../numbers/dtypes.ts';
import { exponentOf, powerOfTwo } from '../../numbers/float-format.ts';
import { createRandomSource } from '../../tensor/generators.ts';
import { type Shape, sizeOf } from '../../tensor/shape.ts';
import { type Tensor, toTensor } from '../../tensor/tensor.ts';
import type { DeviceHandle, JobContext } from '../job.ts';

/** An experiment throws this where the device's outputs allow no answer. */
export class Inconclusive extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.text);
  }
}

export const inconclusive = (key: MessageKey): Inconclusive => new Inconclusive(phrase(key));

export function createTensor(dtype: Dtype, shape: Shape, values: ArrayLike<number>): Tensor {
  const elements = allocate(dtype, sizeOf(shape));
  writeParts(elements, 0, values);
  return toTensor({ ...elements, shape });
}

/** Gives each list of terms to the device, and returns its sums. A short list is filled with zeros. */
export interface Adder {
  /** One call has room for this many sums. Every call has the same shape, since the order can depend on that. */
  rows: number;
  add(sums: readonly (readonly number[])[]): Promise<number[]>;
}

export interface CubeSetting {
  dtype: Dtype;
  outDtype?: Dtype;
  cubeMathType?: number;
}

export const CUBE_TERMS = 64;
const CUBE_ROWS = 16;
const VECTOR_ROWS = 64;

/** A term becomes two factors of about equal size, so that both are normal numbers of float16. */
function factorise(term: number): [number, number] {
  const power = term === 0 ? 0 : powerOfTwo(Math.floor(exponentOf(term) / 2));
  return [term === 0 ? 0 : term / power, power];
}

/** A refusal's own text advises on a call that the user did not write, so only the fact is kept. */
function describeFailedCall(call: Call, { kind, status, reason }: Failure): Phrase {
  if (status === null) return reason;
  const isHf32 = call.attributes.cubeMathType === String(CUBE_MATH.USE_HF32);
  return phrase(kind === 'refused' ? 'inconclusive.refused' : 'inconclusive.failed', {
    symbol: symbolOf(call.operator, false),
    dtype: isHf32 ? 'HF32' : firstInput(call).dtype,
    status,
  });
}

/** A lab runs the experiments' calls on one device. It sees nothing of the device but its outputs. */
export class Lab {
  origin?: Origin;
  private readonly random = createRandomSource(1);

  constructor(
    private readonly deviceHandle: DeviceHandle,
    private readonly context: JobContext,
  ) {}

  /** The values have both signs and many sizes, so that two orders of addition rarely give the same bits. */
  drawTerms(count: number, dtype: Dtype): number[] {
    const { round } = formatOf(dtype);
    // Sums of float16 numbers of similar sizes would be exact in float32.
    const powers = dtype === 'float16' ? 24 : 8;
    const terms: number[] = [];
    while (terms.length < count) {
      const drawn = 2 * uniformFloat64(this.random) - 1;
      terms.push(round((drawn < 0 ? -1 : 1) * 2 ** (powers * (Math.abs(drawn) - 0.5))));
    }
    return terms;
  }

  /** A call that fails leaves only its own experiment without an answer, unless the device itself is broken. */
  async run(call: Call): Promise<Float64Array[]> {
    try {
      const { outputs, origin } = await this.deviceHandle.run(call, this.context);
      // The origin stands for every experiment, so it has no mark of one of them.
      this.origin = { ...origin, undocumented: undefined, trust: undefined };
      return outputs.map((output) => partsAt(output, 0, countOf(output)));
    } catch (error) {
      if (!(error instanceof DeviceError)) throw error;
      const { kind, status } = error.failure;
      const hasWorked = this.origin !== undefined;
      const isOfOneCall =
        isMissingKernel(status) ||
        (kind === 'failed' && hasWorked && status !== null && !isDeviceFault(status));
      if (kind !== 'refused' && !isOfOneCall) throw error;
      throw new Inconclusive(describeFailedCall(call, error.failure));
    }
  }

  /** Each row of the call is one sum. Of a scan, that is the row's last result. */
  vectorAdder(operator: 'sum' | 'cumsum', dtype: Dtype, length: number, deterministic = false): Adder {
    const attributes: Attributes = operator === 'sum' ? { dims: '-1' } : {};
    return createAdder(VECTOR_ROWS, async (sums) => {
      const values = new Float64Array(VECTOR_ROWS * length);
      for (const [row, terms] of sums.entries()) values.set(terms, row * length);
      const self = createTensor(dtype, [VECTOR_ROWS, length], values);
      const [output] = await this.run({ ...createCall(operator, { self }, { attributes }), deterministic });
      return sums.map((_, row) => output[operator === 'sum' ? row : (row + 1) * length - 1]);
    });
  }

  /** Each pair of factors has a row and a column of its own, so the results are on the diagonal. */
  async multiply(
    sums: readonly (readonly (readonly [number, number])[])[],
    setting: CubeSetting,
    deterministic = false,
  ): Promise<number[]> {
    const { dtype, outDtype = 'float32', cubeMathType = CUBE_MATH.KEEP_DTYPE } = setting;
    const left = new Float64Array(CUBE_ROWS * CUBE_TERMS);
    const right = new Float64Array(CUBE_TERMS * CUBE_ROWS);
    for (const [row, pairs] of sums.entries()) {
      for (const [k, [a, b]] of pairs.entries()) {
        left[row * CUBE_TERMS + k] = a;
        right[k * CUBE_ROWS + row] = b;
      }
    }
    const inputs = {
      self: createTensor(dtype, [CUBE_ROWS, CUBE_TERMS], left),
      mat2: createTensor(dtype, [CUBE_TERMS, CUBE_ROWS], right),
    };
    const call = createCall('matmul', inputs, {
      attributes: { cubeMathType: String(cubeMathType) },
      outDtype,
    });
    const [output] = await this.run({ ...call, deterministic });
    return sums.map((_, row) => output[row * CUBE_ROWS + row]);
  }

  cubeAdder(setting: CubeSetting, deterministic = false): Adder {
    return createAdder(CUBE_ROWS, (sums) =>
      this.multiply(
        sums.map((terms) => terms.map(factorise)),
        setting,
        deterministic,
      ),
    );
  }
}

/** `addAtOnce` takes at most `rows` sums. */
export function createAdder(rows: number, addAtOnce: Adder['add']): Adder {
  async function add(sums: readonly (readonly number[])[]): Promise<number[]> {
    const results: number[] = [];
    for (let first = 0; first < sums.length; first += rows)
      results.push(...(await addAtOnce(sums.slice(first, first + rows))));
    return results;
  }
  return { rows, add };
}

/** Returns a list of terms that has the given ones at their places, and zeros at the others. */
export function placeTerms(...placed: (readonly [place: number, term: number])[]): number[] {
  const terms = Array<number>(1 + Math.max(...placed.map(([place]) => place))).fill(0);
  for (const [place, term] of placed) terms[place] = term;
  return terms;
}
