import { presentInputs } from '../../catalog/call.ts';
import { doubtsValues } from '../../catalog/operator.ts';
import { asElementwise, OPERATORS } from '../../catalog/operators.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import { isComplex, needsBigInt } from '../../numbers/dtypes.ts';
import type { Value } from '../../numbers/value.ts';
import { createDoubtFinder } from '../../simulator/elementwise/doubts.ts';
import { createPipeline } from '../../simulator/elementwise/pipeline.ts';
import type { Doubt } from '../../simulator/elementwise/stage.ts';
import { readBroadcastValue } from '../../simulator/elementwise/values.ts';
import type { Shape } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { Block } from '../family.ts';
import { FLAG, PLACEHOLDER } from '../flags.ts';
import type { Observation } from '../observation.ts';

export interface ElementwiseDoubt {
  /** The sentence says why the simulated value is not a prediction. */
  key: MessageKey;
  /** These are `FLAG.notPrediction`, and `PLACEHOLDER` too if the value only fills its place. */
  flags: number;
}

/** `block.inputs` holds each input's parts as they are broadcast to the output. */
export type FindDoubt = (block: Block, i: number) => ElementwiseDoubt | undefined;

const likely = (key: MessageKey): ElementwiseDoubt => ({ key, flags: FLAG.notPrediction });
const placeholder = (key: MessageKey): ElementwiseDoubt => ({ key, flags: FLAG.notPrediction | PLACEHOLDER });

const DOUBTS: Record<Doubt, ElementwiseDoubt> = {
  notFinite: placeholder('doubt.notFinite'),
  needsInfinity: placeholder('doubt.needsInfinity'),
  fusedOrNot: likely('doubt.fusedOrNot'),
  int32Overflow: placeholder('doubt.int32Overflow'),
  int32Division: likely('doubt.int32Division'),
  negativeExponent: placeholder('doubt.negativeExponent'),
  subnormalBase: placeholder('doubt.subnormalBase'),
  complexSpecial: placeholder('doubt.complexSpecial'),
  narrowing: likely('doubt.narrowing'),
  outOfRange: placeholder('doubt.outOfRange'),
  beyondInt32: likely('doubt.beyondInt32'),
  integerToFloat16: likely('doubt.integerToFloat16'),
};

const UNVERIFIED_CALL = likely('doubt.unverifiedCall');

function createReader(input: Dense, index: number, shape: Shape): (block: Block, i: number) => Value {
  if (isComplex(input.dtype))
    return ({ inputs }, i) => ({ re: inputs[index][2 * i], im: inputs[index][2 * i + 1] });
  if (!needsBigInt(input.dtype)) return ({ inputs }, i) => inputs[index][i];
  return ({ inputs, first }, i) => {
    const value = inputs[index][i];
    return Number.isSafeInteger(value) ? BigInt(value) : readBroadcastValue(input, shape, first + i);
  };
}

/** Returns undefined if every value of the result is a prediction, or if it is not simulated. */
export function findElementwiseDoubts({
  call,
  origin,
  outputs: [output],
}: Observation): FindDoubt | undefined {
  const { kind, product } = origin;
  if (kind !== 'simulated' || product === 'unknown') return undefined;
  const operator = asElementwise(call.operator);
  const usual = doubtsValues(OPERATORS[operator].predict(call, product)) ? UNVERIFIED_CALL : undefined;
  const inputs = presentInputs(call);
  const findDoubt = createDoubtFinder(
    createPipeline(operator, call, product),
    inputs.map(({ shape }) => shape),
  );
  if (!findDoubt) return usual && (() => usual);

  const readers = inputs.map((input, index) => createReader(input, index, output.shape));
  const values: Value[] = readers.map(() => Number.NaN);
  return (block, i) => {
    for (let index = 0; index < readers.length; index++) values[index] = readers[index](block, i);
    const doubt = findDoubt(values);
    return doubt ? DOUBTS[doubt] : usual;
  };
}
