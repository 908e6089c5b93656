import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import type { SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import type { SweptErrors } from '@aclnn-playground/shared/jobs/sweep-answer-schema';
import { useScale } from '../../components/scale-switch.tsx';
import type { SweepTask } from './sweeps.ts';

/** An older agent measures only ULP, so its sweeps leave no choice. */
export const hasEveryScale = (tasks: readonly SweepTask[]): boolean =>
  tasks.every(({ report }) => !report || report.answer);

export function useScaleOf(tasks: readonly SweepTask[]): ErrorScale {
  const scale = useScale();
  return hasEveryScale(tasks) ? scale : 'ulp';
}

/** On the ULP scale, the reference stands in the place of the true answer. Digits are given as relative errors. */
export function errorsOn(scale: ErrorScale, { answer, worst, columns }: SweepReport): SweptErrors {
  if (answer && scale !== 'ulp') return scale === 'absolute' ? answer.absolute : answer.relative;
  return {
    worst: worst.map(({ reference, ulp, ...input }) => ({ ...input, truth: reference, error: ulp })),
    columns,
  };
}
