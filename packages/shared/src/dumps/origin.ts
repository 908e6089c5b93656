import type { Origin } from '../catalog/origin.ts';
import type { Sides } from './read/parts.ts';

/** A dump does not say which device wrote it. */
export const importedFrom = (name: string): Origin => ({
  kind: 'imported',
  device: name,
  product: 'unknown',
});

export const originOfDiff = ({ got, expected }: Sides<string>): Origin => importedFrom(`${got}, ${expected}`);
