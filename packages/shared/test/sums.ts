import { createCall } from '../src/catalog/create-call.ts';
import { operatorNamed } from '../src/catalog/operators.ts';
import { sizeOf } from '../src/tensor/shape.ts';
import { toTensor } from '../src/tensor/tensor.ts';
import { tensorOfBits } from './helpers.ts';
import { denseOf } from './reference.ts';

/** Returns the tensors among a case's arguments, by their names. */
export function readTensors(args) {
  const tensors = Object.entries(args).filter(([, value]) => value.bits !== undefined);
  return Object.fromEntries(
    tensors.map(([name, { dtype, bits, shape }]) => [
      name,
      toTensor({ ...tensorOfBits(dtype, bits), shape }),
    ]),
  );
}

/** A case gives each attribute as it is typed on the command line. */
export function readCase({ operator, args }) {
  const { dtype = null, ...others } = args;
  const attributes = Object.entries(others)
    .filter(([, value]) => value.bits === undefined)
    .map(([name, text]) => [name, { true: true, false: false }[text] ?? text]);
  return createCall(operatorNamed(operator).operator, readTensors(args), {
    attributes: Object.fromEntries(attributes),
    outDtype: dtype,
  });
}

export function fillTensor(dtype, shape, valueAt) {
  const values = Array.from({ length: sizeOf(shape) }, (_, i) => valueAt(i));
  return toTensor(denseOf(dtype, values, shape));
}

/** Returns a value in (-1, 1) that looks random, and depends only on `i`. */
export const scatter = (i) => (Math.sin(i + 1) * 43758.5453) % 1;
