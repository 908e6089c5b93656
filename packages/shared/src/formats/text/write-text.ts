import { type Shape, sizeOf } from '../../tensor/shape.ts';

/**
 * Writes text that `readText` reads back to the same values. The shape is kept too, unless the tensor is a
 * scalar or empty.
 */
export function writeText(shape: Shape, print: (index: number) => string): string {
  const count = sizeOf(shape);
  if (count === 0) return '[]';
  if (shape.length <= 1) return Array.from({ length: count }, (_, index) => print(index)).join(', ');
  let next = 0;
  const nest = (axis: number): string => {
    const last = axis === shape.length - 1;
    const items = Array.from({ length: shape[axis] }, () => (last ? print(next++) : nest(axis + 1)));
    return `[${items.join(last ? ', ' : `,\n${' '.repeat(axis + 1)}`)}]`;
  };
  return nest(0);
}
