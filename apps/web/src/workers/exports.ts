import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import { printOrigin } from '@aclnn-playground/shared/catalog/origin';
import type { Call } from '@aclnn-playground/shared/device';
import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { writeSaved } from '@aclnn-playground/shared/experiment/stored';
import { writeCpp } from '@aclnn-playground/shared/formats/code/cpp';
import { isInline } from '@aclnn-playground/shared/formats/code/inline';
import { writeTorch } from '@aclnn-playground/shared/formats/code/torch';
import { writeCsv } from '@aclnn-playground/shared/formats/csv';
import { writeNpy } from '@aclnn-playground/shared/formats/npy';
import { writeJson } from '@aclnn-playground/shared/formats/report';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import type { Run } from './run.ts';

export type DataFormat = 'npy' | 'inputNpy' | 'csv' | 'json';

/** Each piece becomes a Blob at once, so that the browser can move it out of memory. */
const blobOf = (pieces: Iterable<string | Uint8Array>): Blob =>
  new Blob(Array.from(pieces, (piece) => new Blob([piece as BlobPart])));

export function exportData(run: Run, target: number, format: DataFormat): Blob {
  const { analysis, answer } = run.result(target);
  if (format === 'csv') return blobOf(writeCsv(analysis));
  if (format === 'json') return blobOf(writeJson(analysis, answer.timings));
  return blobOf([
    format === 'npy' ? writeNpy(analysis.output, printOrigin(analysis.origin)) : writeNpy(analysis.input),
  ]);
}

/** Also of a call that was refused, which is as much worth reproducing. */
export async function codeOf(
  run: Run,
  call: Pick<Call, 'inplace' | 'outDtype'> & { dtype: Dtype },
  deviceIndex: number,
) {
  const { tensor: input } = await run.input(call.dtype);
  const whole = { ...call, operator: run.operator, input };
  return {
    cpp: writeCpp(whole, deviceIndex),
    torch: writeTorch(whole, deviceIndex),
    storage: isInline(input) ? undefined : blobOf([input.bytes]),
  };
}

export function save(run: Run, experiment: Experiment, failures: (Failure | undefined)[]): Blob {
  const results = failures.map((failure, target) => (failure ? { failure } : run.result(target).answer));
  return blobOf(writeSaved({ experiment, results }, new Date()));
}
