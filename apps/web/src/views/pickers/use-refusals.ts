import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { Computation, Target } from '@aclnn-playground/shared/experiment/experiment';
import { t, translate } from '../../locales/i18n.ts';
import { choiceOf } from '../../state/calls.ts';
import { predictTarget } from '../../state/predict-target.ts';
import { useMissingSymbols } from './use-missing-symbols.ts';

/** Gives a function that says why a variant of the selected target is expected to fail. */
export function useRefusals(computation: Computation, selected: Target) {
  const missing = useMissingSymbols();
  return (target: Target): string | undefined => {
    if (target.kind === 'imported' || selected.kind === 'imported') return undefined;
    const { operators, prediction } = predictTarget(computation, target);
    const { inplace } = choiceOf(computation, target);
    const symbol = operators
      .map((operator) => symbolOf(operator, inplace))
      .find((one) => missing.includes(one));
    if (symbol && target.product === selected.product) return t('cann.symbol', { symbol });
    return prediction?.outcome === 'refused' ? translate(prediction.reason) : undefined;
  };
}
