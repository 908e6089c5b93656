import type { CallSignature } from '../catalog/check.ts';
import { usualSignature } from '../jobs/usual-call.ts';
import { sameShape } from '../tensor/shape.ts';
import { compareOutputs, type OutputChange, type OutputChanges, type Pair } from './compare-outputs.ts';
import type { CallAnswer, PartialReport, ReportedCase, ReportedTrait, SurveyRow } from './schema.ts';

/** One of the two devices runs this call, and the other does not. */
export interface SupportChange {
  signature: CallSignature;
  /** This is the answer of the device that does not run it. */
  answer: CallAnswer;
  /** The probe's usual values do not show the change, but these fixed inputs do. */
  call?: ReportedCase;
}

/** Each list has the worst change first. A list is empty while one of the reports still lacks its part. */
export interface DeviceChanges extends OutputChanges {
  refused: SupportChange[];
  accepted: SupportChange[];
  accuracy: Pair<SurveyRow>[];
  arithmetic: Pair<ReportedTrait>[];
  /** Only one of the reports has asked these calls, as when another release has made it. */
  unmatched: number;
}

function pairUp<Row>(
  [from = [], to = []]: Pair<readonly Row[] | undefined>,
  keyOf: (row: Row) => unknown,
): Pair<Row>[] {
  const byKey = new Map(to.map((row) => [JSON.stringify(keyOf(row)), row]));
  return from.flatMap((row) => {
    const other = byKey.get(JSON.stringify(keyOf(row)));
    return other ? [[row, other] as const] : [];
  });
}

const countUnmatched = (
  [from, to]: Pair<readonly unknown[] | undefined>,
  pairs: readonly unknown[],
): number => (from && to ? from.length + to.length - 2 * pairs.length : 0);

export const signatureOfCase = ({ operator, inputs, outDtype, attributes }: ReportedCase): CallSignature => ({
  operator,
  dtype: inputs[0].dtype,
  outDtype,
  attributes,
  inplace: false,
});

type ProbeRow = NonNullable<PartialReport['probe']>[number];

/** Lists the calls that run on the side `runsOn` only. A failure is worse than a refusal. */
function listSupportChanges(
  probed: Pair<ProbeRow>[],
  cases: Pair<ReportedCase>[],
  runsOn: 0 | 1,
): SupportChange[] {
  const other = 1 - runsOn;
  const isChange = (pair: Pair<CallAnswer>): boolean =>
    pair[runsOn].outcome === 'ran' && pair[other].outcome !== 'ran';
  const changes = probed.filter(isChange).map((pair): SupportChange => {
    const { operator, dtype, inplace } = pair[0];
    return { signature: usualSignature(operator, dtype, inplace), answer: pair[other] };
  });
  for (const pair of cases.filter(isChange)) {
    const signature = signatureOfCase(pair[0]);
    const isListed = changes.some(
      ({ signature: { operator, dtype, outDtype, inplace }, call }) =>
        operator === signature.operator &&
        dtype === signature.dtype &&
        !inplace &&
        (!call || outDtype === signature.outDtype),
    );
    if (!isListed) changes.push({ signature, answer: pair[other], call: pair[0] });
  }
  const hasFailed = ({ answer }: SupportChange): number => Number(answer.outcome === 'failed');
  return changes.sort((a, b) => hasFailed(b) - hasFailed(a));
}

const sortWorstFirst = (changes: OutputChange[]): OutputChange[] =>
  changes.sort((a, b) => b.gravity - a.gravity || b.elements.length - a.elements.length);

function compareCases(cases: Pair<ReportedCase>[]): OutputChanges {
  const all = cases.flatMap(([from, { result: after }]) => {
    const before = from.result;
    const isComparable = before && after && sameShape(before.output.shape, after.output.shape);
    return isComparable ? compareOutputs(from, [before, after]) : [];
  });
  return {
    overflows: sortWorstFirst(all.flatMap(({ overflows }) => overflows)),
    results: sortWorstFirst(all.flatMap(({ results }) => results)),
    compared: all.reduce((sum, { compared }) => sum + compared, 0),
    notPredicted: all.reduce((sum, { notPredicted }) => sum + notPredicted, 0),
  };
}

/** Returns the fewest correct digits in a sweep. Where every result is exact, they are those of a float64. */
export const findWorstDigits = ({ worst }: SurveyRow): number =>
  Math.max(0, -Math.log10(Math.max(worst?.relError ?? 0, Number.EPSILON)));

const findDigitsGained = ([from, to]: Pair<SurveyRow>): number => findWorstDigits(to) - findWorstDigits(from);

/** The digits are shown to a tenth, so a smaller change would look like none. */
const isAccuracyChange = (rows: Pair<SurveyRow>): boolean =>
  rows.every(({ worst }) => worst) && Math.abs(findDigitsGained(rows)) >= 0.1;

/** Finds what changes when a user moves from the first device to the second. */
export function compareReports([from, to]: Pair<PartialReport>): DeviceChanges {
  const probed = pairUp([from.probe, to.probe], ({ operator, dtype, inplace }) => [operator, dtype, inplace]);
  const cases = pairUp([from.outputs, to.outputs], ({ operator, outDtype, attributes, inputs }) => [
    operator,
    outDtype,
    attributes,
    inputs.map(({ dtype, shape, bits }) => [dtype, shape, bits]),
  ]);
  const casesAfterProbe = from.probe && to.probe ? cases : [];
  return {
    ...compareCases(cases),
    refused: listSupportChanges(probed, casesAfterProbe, 0),
    accepted: listSupportChanges(probed, casesAfterProbe, 1),
    accuracy: pairUp([from.survey, to.survey], ({ operator, dtype, reach }) => [operator, dtype, reach])
      .filter(isAccuracyChange)
      .sort((a, b) => findDigitsGained(a) - findDigitsGained(b)),
    // The words of an answer can change between releases, but its value and its figures do not.
    arithmetic: pairUp([from.fingerprint, to.fingerprint], ({ id }) => id).filter(
      ([a, b]) => a.value !== b.value || JSON.stringify(a.answer.params) !== JSON.stringify(b.answer.params),
    ),
    unmatched:
      countUnmatched([from.probe, to.probe], probed) + countUnmatched([from.outputs, to.outputs], cases),
  };
}
