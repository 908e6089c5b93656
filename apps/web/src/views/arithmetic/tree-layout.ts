import type { Tree } from '@aclnn-playground/shared/jobs/fingerprint/schema';

export interface TreeLayout {
  /** The terms stand in this order from left to right, so that no two lines cross. */
  order: number[];
  /** Each term and each addition has a place. `level` counts the additions on the longest way up from a term. */
  places: { x: number; level: number }[];
  depth: number;
}

export function layOutTree({ terms, additions }: Tree): TreeLayout {
  const leaves = Array.from({ length: terms }, (_, term) => [term]);
  for (const parts of additions)
    leaves.push(
      parts
        .map((part) => leaves[part])
        .sort((a, b) => a[0] - b[0])
        .flat(),
    );
  const order = leaves[leaves.length - 1];
  const places = Array.from({ length: terms }, (_, term) => ({ x: order.indexOf(term) + 0.5, level: 0 }));
  for (const parts of additions) {
    const xs = parts.map((part) => places[part].x);
    const level = 1 + Math.max(...parts.map((part) => places[part].level));
    places.push({ x: (Math.min(...xs) + Math.max(...xs)) / 2, level });
  }
  return { order, places, depth: places[places.length - 1].level };
}
