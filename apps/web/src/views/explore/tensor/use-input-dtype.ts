import { inputDtypeOf } from '@aclnn-playground/shared/experiment/experiment';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { selectedTarget } from '../../../state/setup.ts';
import { useAppState } from '../../../state/use-app.ts';

/** Gives the dtype in which the selected target stores an input. */
export const useInputDtype = (name: string): Dtype =>
  useAppState(({ setup }) => inputDtypeOf(selectedTarget(setup), name));
