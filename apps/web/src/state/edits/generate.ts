import { OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import {
  DEFAULT_SHAPE,
  defaultDistribution,
  defaultRange,
  edgeCases,
} from '@aclnn-playground/shared/experiment/defaults';
import {
  type GeneratorSource,
  isGenerator,
  isRange,
  operatorOf,
  type RangeSource,
  type Source,
  specOf,
} from '@aclnn-playground/shared/experiment/experiment';
import { readValue } from '@aclnn-playground/shared/formats/text/read-value';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { toComplex } from '@aclnn-playground/shared/numbers/value';
import type { SetupEdit } from '../editor.ts';
import { selectedTarget } from '../setup.ts';
import { changeTensor } from './tensor.ts';

export const GENERATORS = ['linspace', 'logspace', 'random', 'normal', 'lognormal', 'edges'] as const;
export type GeneratorKind = (typeof GENERATORS)[number];

const hasOneSign = ({ from, to }: RangeSource): boolean =>
  toComplex(readValue(from)).re * toComplex(readValue(to)).re > 0;

function nextSource(
  kind: GeneratorSource['kind'],
  source: Source,
  operator: OperatorId,
  dtype: Dtype,
): GeneratorSource {
  if (source.kind === kind && 'seed' in source) return { ...source, seed: (source.seed + 1) | 0 };
  if (kind === 'normal' || kind === 'lognormal') return defaultDistribution(kind, dtype);
  const present = isRange(source) ? source : defaultRange(operator, dtype);
  const logRange = OPERATORS[operator].ranges.find(({ spacing }) => spacing === 'logspace');
  const { from, to } =
    kind === 'logspace' && !hasOneSign(present) ? (logRange ?? { from: '1e-6', to: '1' }) : present;
  return kind === 'random' ? { kind, from, to, seed: 1 } : { kind, from, to };
}

/** Takes values from a generator, over the present range where that is possible, and with a new seed each time. */
export const generate = (name: string, kind: GeneratorKind): SetupEdit =>
  changeTensor(name, (tensor, setup) => {
    const operator = operatorOf(setup.experiment);
    const { dtype } = selectedTarget(setup);
    if (kind === 'edges') return edgeCases(operator, dtype);
    const source = nextSource(kind, tensor.source, operator, dtype);
    return isGenerator(tensor.source) ? { ...tensor, source, edits: {} } : specOf(source, DEFAULT_SHAPE);
  });

/** Draws random values. A source that is already random keeps its distribution, and takes the next seed. */
export const drawAgain =
  (name: string): SetupEdit =>
  (setup, tools) => {
    const { source } = setup.experiment.inputs[name];
    return generate(name, 'seed' in source ? source.kind : 'random')(setup, tools);
  };
