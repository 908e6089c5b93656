import { type Analysis, analyse } from '@aclnn-playground/shared/analysis/analyse';
import { outsideView } from '@aclnn-playground/shared/analysis/compare';
import { kernelBehind } from '@aclnn-playground/shared/analysis/explain';
import { FLAG } from '@aclnn-playground/shared/analysis/flags';
import { headlineOf } from '@aclnn-playground/shared/analysis/headline';
import type { Summary } from '@aclnn-playground/shared/analysis/summary';
import { Judge, type Verdict } from '@aclnn-playground/shared/analysis/verdicts';
import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import type { BuiltInput } from '@aclnn-playground/shared/experiment/build';
import { InputError, type MessageKey, type Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import type { RunResult } from '@aclnn-playground/shared/protocol/client';
import { printShape, type Shape, sameShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { gather, type Tensor } from '@aclnn-playground/shared/tensor/tensor';
import type { Sheet } from './sheet.ts';

/** All of a result but its elements. */
export interface Report extends Omit<RunResult, 'output'> {
  summary: Summary;
  headline: Phrase;
  verdicts: Verdict[];
  /** About values that the dtype could not hold. */
  warnings: Phrase[];
  kernelNote?: MessageKey;
  /** The element to look at first. */
  notable?: number;
  /** After an in-place run on part of the storage. */
  storage?: { outside: number; changed: number };
}

export interface Result {
  input: Tensor;
  answer: RunResult;
  analysis: Analysis;
  report: Report;
}

/** A flat output fits any input of its length, since raw files and lists have no shape. */
export function checkOutputShape(shape: Shape, expected: Shape): void {
  if (sameShape(shape, expected) || (shape.length <= 1 && sizeOf(shape) === sizeOf(expected))) return;
  throw new InputError('stored.mismatch', { shape: printShape(shape), expected: printShape(expected) });
}

function notableOf({ summary, flags }: Analysis): number | undefined {
  if (summary.nonFiniteMismatch > 0) return flags.findIndex((flag) => (flag & FLAG.nonFiniteMismatch) !== 0);
  return summary.worstIndex ?? (summary.count > 0 ? 0 : undefined);
}

/** One Experiment's results, by target. */
export class Run {
  readonly results: (Result | undefined)[] = [];
  private readonly controller = new AbortController();

  constructor(
    readonly sheet: Sheet,
    readonly operator: OperatorId,
  ) {}

  input(dtype: Dtype): Promise<BuiltInput> {
    return this.sheet.input(dtype, { signal: this.controller.signal });
  }

  async analyse(
    target: number,
    { dtype, inplace }: { dtype: Dtype; inplace: boolean },
    answer: RunResult,
    onProgress: (fraction: number) => void,
  ): Promise<Report> {
    const { tensor: input, warnings } = await this.input(dtype);
    const { output, ...about } = answer;
    checkOutputShape(output.shape, input.shape);
    const judge = new Judge(output.dtype);
    const analysis = await analyse(
      {
        operator: this.operator,
        inplace,
        input: gather(input),
        output: { ...gather(output), shape: input.shape },
        origin: about.origin,
      },
      { signal: this.controller.signal, onProgress, onBlock: (block) => judge.add(block) },
    );

    const storage = inplace && this.sheet.spec.view ? outsideView(input, output) : undefined;
    const report = {
      ...about,
      summary: analysis.summary,
      headline: headlineOf(analysis),
      verdicts: judge.verdicts(),
      warnings,
      kernelNote: kernelBehind(analysis)?.note,
      notable: notableOf(analysis),
      storage: storage?.outside ? storage : undefined,
    };
    this.results[target] = { input, answer, analysis, report };
    return report;
  }

  result(target: number): Result {
    const result = this.results[target];
    if (!result) throw { superseded: true };
    return result;
  }

  stop(): void {
    this.controller.abort({ superseded: true });
  }
}
