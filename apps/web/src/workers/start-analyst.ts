import { wrap } from 'comlink';
import type { Analyst } from './analyst.ts';
import { keepErrorClasses } from './errors.ts';

export function startAnalyst(): Analyst {
  keepErrorClasses();
  return wrap<Analyst>(new Worker(new URL('./analyst.worker.ts', import.meta.url), { type: 'module' }));
}
