import { takeExportedOutput } from '../formats/exported-output.ts';
import type { FileContent } from '../formats/read-file.ts';
import { refuseBits } from '../formats/text/decimal-notation.ts';
import { InputError, type Phrase } from '../messages/phrase.ts';
import { type Dtype, isInteger } from '../numbers/dtypes.ts';
import { printShape, type Shape, sameShape, sizeOf } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';
import { buildInput } from './build.ts';
import { dtypeFor } from './source-dtype.ts';
import { type Values, valuesOf } from './values.ts';

/** A flat output fits any shape of its length, since raw files and lists have no shape. */
export const fitsOutputShape = (shape: Shape, expected: Shape): boolean =>
  sameShape(shape, expected) || (shape.length <= 1 && sizeOf(shape) === sizeOf(expected));

export function checkOutputShape(shape: Shape, expected: Shape): void {
  if (fitsOutputShape(shape, expected)) return;
  throw new InputError('stored.mismatch', { shape: printShape(shape), expected: printShape(expected) });
}

export function readOutputValues(content: FileContent): Values {
  const values = valuesOf({ source: takeExportedOutput(content), shape: null });
  refuseBits(values.warnings);
  return values;
}

/**
 * Stores an output that was computed elsewhere. `fallback` is the call's own output dtype, and serves values
 * that name none. The warnings are about the text, and about values that the dtype could not hold.
 */
export async function buildOutput(
  values: Values,
  fallback: Dtype,
  expected: Shape,
): Promise<{ output: Dense; warnings: Phrase[] }> {
  const dtype = dtypeFor(values, fallback);
  if (isInteger(dtype) && !isInteger(fallback)) throw new InputError('stored.integerOutput', { dtype });
  checkOutputShape(values.shape, expected);
  const { tensor, warnings } = await buildInput(values, { edits: {}, view: '' }, dtype);
  return {
    output: { dtype, shape: values.shape, bytes: tensor.bytes },
    warnings: [...values.warnings, ...warnings],
  };
}
