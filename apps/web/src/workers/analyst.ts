import { wrap } from 'comlink';
import type { Analyst } from './analyst.worker.ts';

/** The worker that holds the tensors and their analyses. The page asks it for what is on screen. */
export const analyst = wrap<Analyst>(
  new Worker(new URL('./analyst.worker.ts', import.meta.url), { type: 'module' }),
);
