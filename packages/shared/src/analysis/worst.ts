export interface ElementError {
  index: number;
  ulp: number;
}

/**
 * All code uses this rule to find the worst element. Errors are compared as float32, which is how they are
 * stored. Of two equal errors the later element is worse, so the order in which blocks are measured does not
 * matter.
 */
export function isWorse(ulp: number, index: number, otherUlp: number, otherIndex: number): boolean {
  const stored = Math.fround(ulp);
  const other = Math.fround(otherUlp);
  return stored > other || (stored === other && index > otherIndex);
}

export function worstFirst(a: ElementError, b: ElementError): number {
  return isWorse(a.ulp, a.index, b.ulp, b.index) ? -1 : 1;
}
