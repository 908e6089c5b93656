import { type Elements, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { broadcastBlock } from '@aclnn-playground/shared/tensor/broadcast';
import { MAX_UNTHINNED, type Plotted } from './thinning.ts';

const PLANE_CELLS = 40;

export interface PlanePoint {
  element: number;
  re: number;
  im: number;
  error: number;
}

export type Planes = Record<'input' | 'output' | 'expected', PlanePoint[]>;

/** For a large complex tensor, this keeps the worst element in each cell of a grid over its inputs. */
export function planesOf(plotted: Plotted): Planes {
  const { output, expected, errors, count } = plotted;
  const input = broadcastBlock(plotted.input, output.shape, 0, count);
  const pointOf = (elements: Elements, element: number): PlanePoint => {
    const [re, im = 0] = partsAt(elements, element);
    return { element, re, im, error: errors[element] };
  };
  let elements = Array.from({ length: Math.min(count, MAX_UNTHINNED) }, (_, element) => element);
  if (count > MAX_UNTHINNED) {
    const parts = partsAt(input, 0, count);
    const width = isComplex(input.dtype) ? 2 : 1;
    const reach = parts.reduce(
      (most, part) => (Number.isFinite(part) ? Math.max(most, Math.abs(part)) : most),
      Number.MIN_VALUE,
    );
    const cell = (part: number): number => Math.round((part / reach / 2 + 0.5) * (PLANE_CELLS - 1));
    const worst = new Map<number, number>();
    for (let element = 0; element < count; element++) {
      const key = cell(parts[element * width]) * PLANE_CELLS + cell(width === 2 ? parts[2 * element + 1] : 0);
      const held = worst.get(key);
      if (held === undefined || errors[element] > errors[held]) worst.set(key, element);
    }
    elements = [...worst.values()];
  }
  const plane = (tensor: Elements): PlanePoint[] =>
    elements.map((element) => pointOf(tensor, element)).filter(({ re, im }) => Number.isFinite(re + im));
  return { input: plane(input), output: plane(output), expected: plane(expected) };
}
