import { readFileSync } from 'node:fs';

export const readSample = (name) =>
  JSON.parse(readFileSync(new URL(`../frozen/${name}`, import.meta.url), 'utf8'));
