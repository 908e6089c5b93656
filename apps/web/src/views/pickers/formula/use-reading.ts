import { FormulaError } from '@aclnn-playground/shared/formula/error';
import { excerpt } from '@aclnn-playground/shared/messages/phrase';
import { useEffect, useMemo, useState } from 'react';
import { t } from '../../../locales/i18n.ts';
import { loadFormulaTools, peekFormulaTools } from '../../../state/load-formula-tools.ts';
import { indexIn, leadingTarget, type Outcome } from '../../../state/results.ts';
import { useAppState } from '../../../state/use-app.ts';
import type { Underline } from './highlighted.tsx';

interface Reading {
  calls?: number;
  error?: FormulaError;
}

/** Parses the text, once the parser has loaded. Null loads nothing. */
export function useReading(text: string | null): Reading {
  const [tools, setTools] = useState(peekFormulaTools);
  useEffect(() => {
    // If the parser cannot be loaded, the edit fails too, and the field shows that.
    if (text !== null && !tools) loadFormulaTools().then(setTools, () => {});
  }, [text, tools]);
  return useMemo(() => {
    try {
      return { calls: text === null ? undefined : tools?.parseFormula(text).steps.length };
    } catch (error) {
      if (error instanceof FormulaError) return { error };
      throw error;
    }
  }, [text, tools]);
}

/** Gives the outcome on screen for this text. Among several, it is the one that the headline is about. */
function useOutcome(text: string): Outcome | undefined {
  return useAppState(({ shown, setup, page }) => {
    // Sweep and Speed have inputs of their own, so Explore's blame would be about another result.
    if (!shown || page.view === 'sweep' || page.view === 'speed') return undefined;
    const leading = shown.results[leadingTarget(shown, indexIn(shown, setup.target))];
    return [leading, ...shown.results].find(
      ({ target }) => target.kind === 'device' && (target.formula ?? shown.experiment.formula) === text,
    )?.outcome;
  });
}

/** Finds the step that is to blame for the result of this text, or that did not run. */
export function useMarkedStep(text: string): { underline: Underline; description: string } | undefined {
  const outcome = useOutcome(text);
  if (outcome?.state === 'failed' && outcome.failure.step) {
    const { span, text: step } = outcome.failure.step;
    return {
      underline: { ...span, tone: 'bad' },
      description: t('formulaField.stopped', { text: excerpt(step) }),
    };
  }
  const findings = outcome?.state === 'done' ? outcome.report.formula : undefined;
  const step = findings?.steps[findings.blame ?? -1];
  if (!step) return undefined;
  return {
    underline: { ...step.span, tone: step.tone === 'wrong' ? 'bad' : 'caution' },
    description: t('formulaField.blamed', { text: excerpt(step.text) }),
  };
}
