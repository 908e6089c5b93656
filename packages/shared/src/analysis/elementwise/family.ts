import { GRAPH_REFERENCE } from '../../reference/graph.ts';
import type { FamilyAnalysis } from '../family.ts';
import { createElementwiseDiagnoser } from './diagnose.ts';
import { findHostCall, openPerfectKernel } from './host.ts';

export const ELEMENTWISE_ANALYSIS: FamilyAnalysis = {
  reference: GRAPH_REFERENCE,
  computeDtypeOf: (observation) => findHostCall(observation).compute,
  createDiagnoser: createElementwiseDiagnoser,
  openPerfectKernel: (observation) => openPerfectKernel(findHostCall(observation)),
};
