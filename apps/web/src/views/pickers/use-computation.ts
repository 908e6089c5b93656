import {
  type Computation,
  computationOf,
  hasOwnFormula,
} from '@aclnn-playground/shared/experiment/experiment';
import { useShallow } from 'zustand/shallow';
import { useQuery } from '../../components/use-query.ts';
import { loadFormulaTools, peekFormulaTools } from '../../state/load-formula-tools.ts';
import { useAppState } from '../../state/use-app.ts';

const NO_INPUTS = {};

/**
 * Gives what the Experiment computes, without its inputs, so that an edit of a tensor does not draw the pickers. The
 * caller is drawn again once the steps of its formulas can be predicted.
 */
export function useComputation(): Computation {
  const hasFormula = useAppState(
    ({ setup: { experiment } }) => experiment.formula !== undefined || experiment.targets.some(hasOwnFormula),
  );
  const isWaiting = hasFormula && !peekFormulaTools();
  useQuery(hasFormula, async () => isWaiting && (await loadFormulaTools()));
  return useAppState(useShallow(({ setup }) => computationOf({ ...setup.experiment, inputs: NO_INPUTS })));
}
