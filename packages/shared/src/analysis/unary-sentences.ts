import { type MessageKey, type Params, type Phrase, phrase } from '../messages/phrase.ts';
import { type Elements, partsAt } from '../numbers/codec.ts';
import { type Dtype, formatOf } from '../numbers/dtypes.ts';
import { printElement, printExact, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import type { Expected } from '../reference/reference.ts';
import type { Explanation } from './explanation.ts';
import { type Diagnosis, diagnosesOf, FLAG } from './flags.ts';
import type { Doubt } from './unary-prediction.ts';

/** The facts are all that the sentences about one element say. */
export interface Facts extends Pick<Explanation, 'split' | 'culprit' | 'condition'> {
  operator: string;
  element: number;
  input: Elements;
  output: Elements;
  reference: Elements;
  flags: number;
  /** The kernel's result has this dtype before its cast to the output. */
  compute: Dtype;
  /** These are the exact results for the stored input and for the typed one. */
  stored: Expected;
  intended: Expected;
  /** A perfect kernel would give these parts before the cast to the output. */
  perfect: Float64Array;
  doubt?: Doubt;
  promised: number;
}

const allFinite = (parts: Float64Array): boolean => parts.every(Number.isFinite);
const allZero = (parts: Float64Array): boolean => parts.every((part) => part === 0);

export function printTrueResult({ exact: [re, im] }: Expected, digits = 6): string {
  return printRounded(im === undefined ? re : { re, im }, digits);
}

/** Prints both exact results to six digits, or to as many more as tell them apart. */
function printMove({ intended, stored }: Facts): Params {
  let digits = 6;
  while (digits < 17 && printTrueResult(intended, digits) === printTrueResult(stored, digits)) digits++;
  return { intended: printTrueResult(intended, digits), exact: printTrueResult(stored, digits) };
}

function blameInput(facts: Facts): Phrase {
  const { input, element, stored, intended } = facts;
  const params = {
    dtype: input.dtype,
    stored: printRounded(valueAt(input, element), 9),
    ...printMove(facts),
  };
  if (!allFinite(stored.inputs[0])) return phrase('blame.inputOverflow', params);
  return phrase(
    allFinite(stored.exact) && allFinite(intended.exact) ? 'blame.input' : 'blame.inputKind',
    params,
  );
}

/** Says whether the kernel, the casts of its result or both made the output differ from the reference. */
function blameDevice({ output, element, compute, perfect, split }: Facts): MessageKey[] {
  const narrow = formatOf(compute);
  const wide = formatOf(output.dtype);
  const device = partsAt(output, element);
  const isWidened =
    narrow.mantissaBits < wide.mantissaBits && device.every((part) => narrow.round(part) === part);
  if (device.every((part, i) => part === wide.round(perfect[i] ?? 0)))
    return [isWidened ? 'blame.widened' : 'blame.roundedTwice'];
  // Beside a reference of nearly 0, or the other part of a complex number, an error can have no size in ULP.
  const kernel = split?.kernel ? 'blame.kernel' : 'blame.mismatch';
  return isWidened ? [kernel, 'blame.widened'] : [kernel];
}

function listBlame(facts: Facts): MessageKey[] {
  const { culprit, flags, doubt, output, element } = facts;
  const correct = !(flags & FLAG.notCorrectlyRounded);
  if (doubt) return [];
  if (culprit === 'input') return correct ? ['blame.kernelCleared'] : [];
  if (culprit === 'kernel' && !(flags & FLAG.integerRounded)) return blameDevice(facts);
  if (diagnosesOf(flags).length > 0) return [];
  if (!correct) return ['blame.mismatch'];
  return [allFinite(partsAt(output, element)) ? 'blame.nobody' : 'blame.agrees'];
}

/** A diagnosis has another wording where its usual figure would be 0 or Inf, or is true of one part only. */
function wordingOf(diagnosis: Diagnosis, facts: Facts): MessageKey {
  const { stored, condition, compute, output, element } = facts;
  const isZero = allZero(partsAt(output, element));
  if (diagnosis === 'illConditioned' && condition === Infinity) return 'diagnosis.illConditioned.unbounded';
  if (diagnosis === 'illConditioned' && condition === undefined) return 'diagnosis.illConditioned.unmeasured';
  if (diagnosis === 'overflow' && !allFinite(stored.exact)) return 'diagnosis.overflow.float64';
  if (diagnosis === 'overflow' && allFinite(stored.exact.map(formatOf(output.dtype).round)))
    return 'diagnosis.overflow.inside';
  if (diagnosis === 'underflow' && allZero(stored.exact)) return 'diagnosis.underflow.float64';
  if (diagnosis === 'underflow' && !isZero) return 'diagnosis.underflow.part';
  if (diagnosis === 'flushed' && !isZero) return 'diagnosis.flushed.part';
  if (diagnosis === 'integerRounded' && !Number.isFinite(formatOf(compute).round(stored.inputs[0][0])))
    return 'diagnosis.integerRounded.overflow';
  return `diagnosis.${diagnosis}`;
}

export function listSentences(facts: Facts): Phrase[] {
  const { operator, element, input, output, reference, flags, compute, stored, doubt } = facts;
  const params: Params = {
    operator,
    outDtype: output.dtype,
    compute,
    x: printElement(input, element),
    device: printElement(output, element),
    reference: printElement(reference, element),
    exact: printTrueResult(stored),
    cast: printExact(formatOf(compute).round(stored.inputs[0][0])),
    condition: printRounded(facts.condition ?? Number.NaN),
    kernel: printRounded(Math.abs(facts.split?.kernel ?? 0)),
    promised: facts.promised,
  };
  const doubts: MessageKey[] = doubt ? ['diagnosis.notPrediction', `doubt.${doubt}`] : [];
  const causes = [...listBlame(facts), ...diagnosesOf(flags).map((name) => wordingOf(name, facts))];
  return [
    ...doubts.map((key) => phrase(key, params)),
    ...(facts.culprit === 'input' ? [blameInput(facts)] : []),
    ...causes.map((key) => phrase(key, params)),
  ];
}
