import { printTitle } from '@aclnn-playground/shared/analysis/headline';
import { presentInputs } from '@aclnn-playground/shared/catalog/call';
import { printOrigin } from '@aclnn-playground/shared/catalog/origin';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import type { Saved } from '@aclnn-playground/shared/experiment/saved';
import { writeSaved } from '@aclnn-playground/shared/experiment/stored';
import { writeProgram } from '@aclnn-playground/shared/formats/code/reproducers';
import { writeCsv } from '@aclnn-playground/shared/formats/csv';
import { writeNpy } from '@aclnn-playground/shared/formats/npy';
import { writeJson } from '@aclnn-playground/shared/formats/report';
import { writeSafetensors } from '@aclnn-playground/shared/formats/safetensors';
import type { AnyCall } from '@aclnn-playground/shared/formula/formula';
import type { Result } from './result.ts';

export type DataFormat = 'npy' | 'safetensors' | 'csv' | 'json';

/** Each piece becomes a Blob at once, so that the browser can move it out of memory. */
const blobOf = (pieces: Iterable<string | Uint8Array>): Blob =>
  new Blob(Array.from(pieces, (piece) => new Blob([piece as BlobPart])));

export function exportData({ analysis, shown, answer, report }: Result, format: DataFormat): Blob {
  if (format === 'csv') return blobOf(writeCsv(analysis));
  if (format === 'json')
    return blobOf(writeJson(analysis, answer.timings, { launchBound: answer.launchBound }));
  const comment = `${printOrigin(analysis.origin)} ${printTitle(report.headline)}.`;
  return blobOf(
    format === 'npy' ? [writeNpy(shown.output, comment)] : writeSafetensors('output', shown.output, comment),
  );
}

/** `index` counts the inputs that the call has. */
export function exportInput({ analysis: { call, origin } }: Result, index: number): Blob {
  const about = `The input of a result with this origin: ${printOrigin(origin)}`;
  return blobOf([writeNpy(presentInputs(call)[index], about)]);
}

export function writeCode(call: AnyCall, npu: number, product: DeviceProduct) {
  const { files, ...code } = writeProgram(call, npu, product);
  return { ...code, files: files.map(({ name, bytes }) => ({ name, blob: blobOf([bytes]) })) };
}

export const writeSavedFile = (saved: Saved): Blob => blobOf(writeSaved(saved, new Date()));
