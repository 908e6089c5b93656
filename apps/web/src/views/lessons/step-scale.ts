import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { figuresIn, type Step } from '../../state/formats/lesson.ts';

const FIGURES_OF_ULP_SCALE = ['ulp', 'maxUlp', 'worstInput', 'notCorrectlyRounded'];

/** A step opens on the scale that shows the figures of its explanation, so a lesson's file needs no field for it. */
export function scaleOfStep({ explanation }: Step): ErrorScale {
  const names = Object.values(explanation)
    .flatMap(figuresIn)
    .map((figure) => figure.split(' ')[0]);
  return names.some((name) => FIGURES_OF_ULP_SCALE.includes(name)) ? 'ulp' : 'digits';
}
