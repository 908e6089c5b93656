import { ELEMENTWISE_REFERENCE } from '../../reference/elementwise.ts';
import type { FamilyAnalysis } from '../family.ts';

export const ELEMENTWISE_ANALYSIS: FamilyAnalysis = {
  reference: ELEMENTWISE_REFERENCE,
  computeDtypeOf: ({ outputs }) => outputs[0].dtype,
  createDiagnoser: () => () => 0, // NOT BUILT
};
