import type { Range } from '@aclnn-playground/shared/catalog/description';
import {
  type Computed,
  DEFAULT_SHAPE,
  defaultDistribution,
  defaultRange,
  edgeCases,
  listRanges,
} from '@aclnn-playground/shared/experiment/defaults';
import {
  type Experiment,
  type GeneratorSource,
  inputDtypeOf,
  isGenerator,
  isRange,
  operatorOf,
  type RangeSource,
  type Source,
  specOf,
} from '@aclnn-playground/shared/experiment/experiment';
import { mayAccumulate } from '@aclnn-playground/shared/experiment/may-accumulate';
import { readValue } from '@aclnn-playground/shared/formats/text/read-value';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { toComplex } from '@aclnn-playground/shared/numbers/value';
import type { SetupEdit } from '../editor.ts';
import { selectedTarget } from '../setup.ts';
import { canMakeGrid } from './presets.ts';
import { changeTensor } from './tensor.ts';

export const GENERATORS = ['linspace', 'logspace', 'random', 'normal', 'lognormal', 'edges'] as const;
export type GeneratorKind = (typeof GENERATORS)[number];

const hasOneSign = ({ from, to }: RangeSource): boolean =>
  toComplex(readValue(from)).re * toComplex(readValue(to)).re > 0;

function nextSource(
  kind: GeneratorSource['kind'],
  source: Source,
  operator: Computed,
  dtype: Dtype,
  index: number,
): GeneratorSource {
  if (source.kind === kind && 'seed' in source) return { ...source, seed: (source.seed + 1) | 0 };
  // Two inputs with one seed would have the same values.
  const seed = 1 + index;
  if (kind === 'normal' || kind === 'lognormal') return { ...defaultDistribution(kind, dtype), seed };
  const present = isRange(source) ? source : defaultRange(operator, dtype, index);
  const logRange = listRanges(operator, index).find(({ spacing }) => spacing === 'logspace');
  const { from, to } =
    kind === 'logspace' && !hasOneSign(present) ? (logRange ?? { from: '1e-6', to: '1' }) : present;
  return kind === 'random' ? { kind, from, to, seed } : { kind, from, to };
}

export const indexOfInput = ({ inputs }: Experiment, name: string): number =>
  Object.keys(inputs).indexOf(name);

/** Takes new values from a generator. An input keeps its shape where other inputs or the axes of a sum rest on that. */
export const replaceSource =
  (name: string, source: GeneratorSource): SetupEdit =>
  async (setup, tools) => {
    const { inputs } = setup.experiment;
    const keepsShape = Object.keys(inputs).length > 1 || mayAccumulate(setup.experiment);
    const info = keepsShape ? await tools.readInput(inputs[name]).catch(() => {}) : undefined;
    return changeTensor(name, () => specOf(source, info?.view.shape ?? DEFAULT_SHAPE))(setup, tools);
  };

/** Takes one of the suggested ranges. Sorted terms would hardly be those of a real sum, so a sum gets random ones. */
export const tryRange =
  (name: string, { spacing, from, to }: Range): SetupEdit =>
  (setup, tools) => {
    const { experiment } = setup;
    const isRandom = spacing === 'linspace' && mayAccumulate(experiment);
    const seed = 1 + indexOfInput(experiment, name);
    return replaceSource(name, isRandom ? { kind: 'random', from, to, seed } : { kind: spacing, from, to })(
      setup,
      tools,
    );
  };

/** Takes values from a generator, over the present range where that is possible, and with a new seed each time. */
export const generate =
  (name: string, kind: GeneratorKind): SetupEdit =>
  (setup, tools) => {
    const { experiment } = setup;
    const tensor = experiment.inputs[name];
    const operator = operatorOf(experiment);
    const dtype = inputDtypeOf(selectedTarget(setup), name);
    const index = indexOfInput(experiment, name);
    // The product of a column and a row is a grid too.
    const meetsEach = operator === 'matmul' || !mayAccumulate(experiment);
    const isGrid =
      meetsEach && Object.keys(experiment.inputs).length === 2 && canMakeGrid(experiment.targets);
    if (kind === 'edges')
      return changeTensor(name, () => edgeCases(operator, dtype, index, isGrid))(setup, tools);
    const source = nextSource(kind, tensor.source, operator, dtype, index);
    if (!isGenerator(tensor.source)) return replaceSource(name, source)(setup, tools);
    return changeTensor(name, () => ({ ...tensor, source, edits: {} }))(setup, tools);
  };

/** Draws random values. A source that is already random keeps its distribution, and takes the next seed. */
export const drawAgain =
  (name: string): SetupEdit =>
  (setup, tools) => {
    const { source } = setup.experiment.inputs[name];
    return generate(name, 'seed' in source ? source.kind : 'random')(setup, tools);
  };
