import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { DEFAULT_SHAPE, defaultTensor, edgeCases } from '@aclnn-playground/shared/experiment/defaults';
import { isGenerator, operatorOf, type Source, specOf } from '@aclnn-playground/shared/experiment/experiment';
import { readValue } from '@aclnn-playground/shared/formats/text/read-value';
import { toComplex } from '@aclnn-playground/shared/numbers/value';
import type { SetupEdit } from '../editor.ts';
import { selectedTarget } from '../setup.ts';
import { changeTensor } from './tensor.ts';

export const GENERATORS = ['linspace', 'logspace', 'random', 'edges'] as const;
export type GeneratorKind = (typeof GENERATORS)[number];
export type GeneratorSource = Extract<Source, { from: string }>;

const hasOneSign = ({ from, to }: GeneratorSource): boolean =>
  toComplex(readValue(from)).re * toComplex(readValue(to)).re > 0;

/** Takes values from a generator, over the present range where that is possible, and with a new seed each time. */
export const generate = (name: string, kind: GeneratorKind): SetupEdit =>
  changeTensor(name, (tensor, setup) => {
    const operator = operatorOf(setup.experiment);
    const { dtype } = selectedTarget(setup);
    if (kind === 'edges') return edgeCases(operator, dtype);
    const wasGenerated = isGenerator(tensor.source);
    const present = (wasGenerated ? tensor : defaultTensor(operator, dtype)).source as GeneratorSource;
    const logRange = OPERATORS[operator].ranges.find(({ spacing }) => spacing === 'logspace');
    const { from, to } =
      kind === 'logspace' && !hasOneSign(present) ? (logRange ?? { from: '1e-6', to: '1' }) : present;
    const seed = present.kind === 'random' ? (present.seed + 1) | 0 : 1;
    const source = kind === 'random' ? { kind, from, to, seed } : { kind, from, to };
    return wasGenerated ? { ...tensor, source, edits: {} } : specOf(source, DEFAULT_SHAPE);
  });
