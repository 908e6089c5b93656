/**
 * A fault is a result that is of another kind than its true answer, so that no count of digits describes it.
 * `wrapped` means that an integer dtype cannot hold the true answer, and the result is not at its limit.
 * `missed` means that the true answer is Inf or NaN and the result is something else.
 */
export const FAULTS = ['inf', 'nan', 'saturated', 'wrapped', 'lostToZero', 'missed'] as const;
export type Fault = (typeof FAULTS)[number];

/** `alike` is no fault: the result is Inf or NaN, and so is its true answer. */
export const RESULT_KINDS = ['ordinary', ...FAULTS, 'alike'] as const;
export type ResultKind = (typeof RESULT_KINDS)[number];

/** An array of kinds holds these numbers. */
export const KIND = Object.fromEntries(RESULT_KINDS.map((kind, code) => [kind, code])) as Record<
  ResultKind,
  number
>;

export const isFault = (code: number): boolean => code !== KIND.ordinary && code !== KIND.alike;

/** These faults have no error to measure, and so are worse than any error. */
export const UNMEASURED_FAULTS = ['inf', 'nan', 'wrapped', 'missed'] as const satisfies Fault[];

/** Tables count the faults in these groups. */
export const FAULT_GROUPS = {
  nonFinite: ['inf', 'nan'],
  lostToZero: ['lostToZero'],
  saturated: ['saturated'],
  wrapped: ['wrapped'],
  missed: ['missed'],
} as const satisfies Record<string, Fault[]>;
export type FaultGroup = keyof typeof FAULT_GROUPS;
