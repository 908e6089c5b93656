import { importedFrom, type Origin } from '../catalog/origin.ts';
import type { Sides } from './read/parts.ts';

export const originOfDiff = ({ got, expected }: Sides<string>): Origin => importedFrom(`${got}, ${expected}`);
