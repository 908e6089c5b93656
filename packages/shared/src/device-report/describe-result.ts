import { analyse } from '../analysis/analyse.ts';
import { FLAG } from '../analysis/flags.ts';
import { observe } from '../analysis/observation.ts';
import type { Call } from '../catalog/call.ts';
import type { CallResult } from '../device.ts';
import { type CaseResult, toHexTensor } from './schema.ts';

/** Gives a call's first output beside its reference. It needs the whole analysis, so the page runs it in a worker. */
export async function describeResult(call: Call, result: CallResult): Promise<CaseResult> {
  const [{ output, reference, flags }] = (await analyse(observe(call, result))).outputs;
  const guessed = [...flags.keys()].filter((element) => flags[element] & FLAG.notPrediction);
  return {
    output: toHexTensor(output),
    reference: toHexTensor(reference),
    ...(result.origin.kind === 'simulated' && guessed.length > 0 && { notPredicted: guessed }),
  };
}
