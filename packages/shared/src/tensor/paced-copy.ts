import { allocate, type Elements } from '../numbers/codec.ts';
import type { Pace } from '../pace.ts';
import { sizeOf } from './shape.ts';
import {
  createCopier,
  type Dense,
  forEachElement,
  isContiguous,
  type Layout,
  sharesDenseStorage,
  type Tensor,
  toDense,
  withViewElements,
} from './tensor.ts';

// Copying a large strided view takes seconds. These functions do it in turns.

const BLOCK = 2 ** 14;

async function visitInTurns(
  layout: Layout,
  visit: (index: number, at: number) => void,
  pace: Pace,
): Promise<void> {
  const count = sizeOf(layout.shape);
  for (let first = 0; first < count; first += BLOCK) {
    forEachElement(layout, visit, first, Math.min(count, first + BLOCK));
    if (pace.isTurnOver) await pace.endTurn();
  }
}

export async function toDenseInTurns(tensor: Tensor, pace: Pace): Promise<Dense> {
  if (sharesDenseStorage(tensor)) return toDense(tensor);
  const { dtype, shape } = tensor;
  const dense = { ...allocate(dtype, sizeOf(shape)), shape };
  const copy = createCopier(tensor, dense);
  await visitInTurns(tensor, (index, at) => copy(at, index), pace);
  return dense;
}

export async function withViewElementsInTurns(
  tensor: Tensor,
  elements: Elements,
  pace: Pace,
): Promise<Tensor> {
  if (isContiguous(tensor)) return withViewElements(tensor, elements);
  const result = { ...tensor, bytes: new Uint8Array(tensor.bytes) };
  await visitInTurns(tensor, createCopier(elements, result), pace);
  return result;
}
