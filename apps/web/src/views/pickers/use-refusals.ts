import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { Computation, Target } from '@aclnn-playground/shared/experiment/experiment';
import { type Phrase, phrase } from '@aclnn-playground/shared/messages/phrase';
import { t, translate } from '../../locales/i18n.ts';
import { type PredictedCall, predictTarget } from '../../state/predict-target.ts';
import { useMissingSymbols } from './use-missing-symbols.ts';

/** A reason about a formula names its step. */
export const printReason = ({ text }: PredictedCall, reason: Phrase): string =>
  text === undefined ? translate(reason) : t('pickers.atStep', { step: text, reason: translate(reason) });

/** Gives a function that says why a variant of the selected target is expected to fail. */
export function useRefusals(computation: Computation, selected: Target) {
  const missing = useMissingSymbols();
  return (target: Target): string | undefined => {
    if (target.kind === 'imported' || selected.kind === 'imported') return undefined;
    for (const call of predictTarget(computation, target)) {
      const symbol = symbolOf(call.operator, call.inplace);
      if (target.product === selected.product && missing.includes(symbol))
        return printReason(call, phrase('cann.symbol', { symbol }));
      if (call.prediction.outcome === 'refused') return printReason(call, call.prediction.reason);
    }
    return undefined;
  };
}
