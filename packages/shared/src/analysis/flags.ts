/** A diagnosis is a named cause. The ones that explain an element best come first. */
export const DIAGNOSES = [
  'branchCut',
  'saturation',
  'outsideDomain',
  'pole',
  'overflow',
  'flushed',
  'underflow',
  'lostSign',
  'integerRounded',
  'illConditioned',
] as const;
export type Diagnosis = (typeof DIAGNOSES)[number];

/** A mark is a property by which elements can be counted and filtered. */
export const MARKS = [...DIAGNOSES, 'notPrediction', 'notCorrectlyRounded', 'nonFiniteMismatch'] as const;
export type Mark = (typeof MARKS)[number];

export const FLAG = Object.fromEntries(MARKS.map((mark, bit) => [mark, 1 << bit])) as Record<Mark, number>;

/** A diagnoser adds this bit to a simulated value that only fills its place, and so has no error to measure. */
export const PLACEHOLDER = 1 << MARKS.length;

/** These diagnoses say what the device did. The others are about the input, whatever the device returns. */
export const DEVICE_DIAGNOSES =
  FLAG.branchCut | FLAG.saturation | FLAG.overflow | FLAG.flushed | FLAG.underflow | FLAG.lostSign;

export const diagnosesOf = (flags: number): Diagnosis[] => DIAGNOSES.filter((name) => flags & FLAG[name]);

/**
 * A table shows these marks beside an element. Its ULP column already says what is not correctly rounded. A
 * narrow column cuts off the last marks, so the warning that a value is no prediction comes first.
 */
const SHOWN_MARKS = ['notPrediction', ...DIAGNOSES, 'nonFiniteMismatch'] as const;

export const marksOf = (flags: number) => SHOWN_MARKS.filter((mark) => flags & FLAG[mark]);
