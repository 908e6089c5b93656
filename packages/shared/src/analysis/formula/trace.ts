import type { Assessment } from '../assessment.ts';
import type { Trace } from './findings.ts';

/** Returns undefined unless the assessment is of a formula that ran on a device. */
export async function traceElement(_assessment: Assessment, _element: number): Promise<Trace | undefined> {
  return undefined; // NOT BUILT
}
