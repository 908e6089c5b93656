/** A diagnosis is a named cause. The ones that explain an element best come first. */
export const DIAGNOSES = [
  'beyondBound',
  'branchCut',
  'saturation',
  'outsideDomain',
  'pole',
  'scalarRounded',
  'integerWrapped',
  'overflow',
  'flushed',
  'underflow',
  'lostSign',
  'integerRounded',
  'cancellation',
  'absorbed',
  'illConditioned',
] as const;
export type Diagnosis = (typeof DIAGNOSES)[number];

/** A mark is a property by which elements can be counted and filtered. */
export const MARKS = [
  ...DIAGNOSES,
  'notPrediction',
  'undecided',
  'unsampled',
  'notCorrectlyRounded',
  'nonFiniteMismatch',
] as const;
export type Mark = (typeof MARKS)[number];

export const FLAG = Object.fromEntries(MARKS.map((mark, bit) => [mark, 1 << bit])) as Record<Mark, number>;

/** Each element of an output has a word with a bit for each mark. */
export type Flags = Uint32Array;
export const allocateFlags = (count: number): Flags => new Uint32Array(count);

/** Nothing is known about whether an element with one of these marks is right. */
export const UNJUDGED = FLAG.notPrediction | FLAG.undecided | FLAG.unsampled;

/** A diagnoser adds this bit to a simulated value that only fills its place, and so has no error to measure. */
export const PLACEHOLDER = 1 << MARKS.length;

/** These diagnoses say that the host's cast of an operand changed the result, whatever the kernel did. */
export const HOST_CASTS = FLAG.scalarRounded | FLAG.integerRounded;

/** These diagnoses say what the device did. The others are about the input, whatever the device returns. */
export const DEVICE_DIAGNOSES =
  FLAG.beyondBound |
  FLAG.branchCut |
  FLAG.saturation |
  FLAG.overflow |
  FLAG.flushed |
  FLAG.underflow |
  FLAG.lostSign |
  FLAG.scalarRounded |
  FLAG.integerWrapped |
  FLAG.absorbed;

export const diagnosesOf = (flags: number): Diagnosis[] => DIAGNOSES.filter((name) => flags & FLAG[name]);

/**
 * A table shows these marks beside an element. Its ULP column already says what is not correctly rounded. A
 * narrow column cuts off the last marks, so the warning that a value is no prediction comes first.
 */
const SHOWN_MARKS = ['notPrediction', 'undecided', 'unsampled', ...DIAGNOSES, 'nonFiniteMismatch'] as const;

export const marksOf = (flags: number) => SHOWN_MARKS.filter((mark) => flags & FLAG[mark]);
