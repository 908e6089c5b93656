import { extname } from 'node:path';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { printTitle, writeHeadline } from '@aclnn-playground/shared/analysis/headline';
import { printOrigin } from '@aclnn-playground/shared/catalog/origin';
import { writeCsvBytes } from '@aclnn-playground/shared/formats/csv';
import { writeNpy } from '@aclnn-playground/shared/formats/npy';
import { writeSafetensors } from '@aclnn-playground/shared/formats/safetensors';
import { InvalidArgumentError } from 'commander';
import { writeOutput } from './output-file.ts';

type Writer = (assessment: Assessment, json: Iterable<string>) => Iterable<string | Uint8Array>;

/** The origin comes first, because a long comment is cut off. */
const printComment = (assessment: Assessment): string =>
  `${printOrigin(assessment.origin)} ${printTitle(writeHeadline(assessment))}.`;

const WRITERS: Record<string, Writer> = {
  '.npy': (assessment) => [writeNpy(assessment.outputs[0].output, printComment(assessment))],
  '.safetensors': (assessment) =>
    writeSafetensors('output', assessment.outputs[0].output, printComment(assessment)),
  '.csv': (assessment) => writeCsvBytes(assessment),
  '.json': (_, json) => json,
  '.bin': ({ outputs }) => [outputs[0].output.bytes],
};

const writerFor = (path: string): Writer | undefined => WRITERS[extname(path).toLowerCase()];

export function parseOutputPath(path: string): string {
  if (!writerFor(path))
    throw new InvalidArgumentError(`Its name must end in ${Object.keys(WRITERS).join(', ')}.`);
  return path;
}

/** Writes the format that the path's ending names. `json` is read only for a .json file. */
export function writeRunOutput(path: string, assessment: Assessment, json: Iterable<string>): Promise<void> {
  return writeOutput(path, writerFor(path)?.(assessment, json) ?? []);
}
