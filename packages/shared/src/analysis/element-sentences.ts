import { phrase } from '../messages/any-phrase.ts';
import type { MessageKey, Params, Phrase } from '../messages/phrase.ts';
import { type Elements, partsAt } from '../numbers/codec.ts';
import { type Dtype, formatOf, isInteger } from '../numbers/dtypes.ts';
import { printElement, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import type { Expected } from '../reference/reference.ts';
import type { Explanation } from './explanation.ts';
import { type Diagnosis, diagnosesOf, FLAG, HOST_CASTS } from './flags.ts';
import { printBeyondFloat64, printInteger } from './print-truth.ts';

/** The facts are all that the sentences about one element say. */
export interface Facts extends Pick<Explanation, 'split' | 'culprit' | 'condition'> {
  operator: string;
  element: number;
  /** Rounding has changed this input the most. It has a name if there are several. */
  input: { name?: string; elements: Elements; index: number };
  output: Elements;
  reference: Elements;
  flags: number;
  /** The kernel's result has this dtype before its cast to the output. */
  compute: Dtype;
  /** These are the exact results for the stored inputs and for the typed ones. */
  stored: Expected;
  intended: Expected;
  /** A perfect kernel would give these parts before the cast to the output. */
  perfect: Float64Array;
  /** This sentence says why a simulated value is not a prediction. */
  doubt?: MessageKey;
  /** Each family adds its words for the operands, and can word a diagnosis in its own way. */
  params: Params;
  wordings: Partial<Record<Diagnosis, MessageKey>>;
}

const allFinite = (parts: Float64Array): boolean => parts.every(Number.isFinite);
const allZero = (parts: Float64Array): boolean => parts.every((part) => part === 0);

/** `dtype` is that of the reference. An integer is printed with all its digits. */
export function printTrueResult(expected: Expected, dtype: Dtype, digits = 6): string {
  const {
    exact: [re, im],
    rounded,
    residual,
    beyond,
  } = expected;
  if (dtype === 'bool') return String(rounded[0]);
  if (isInteger(dtype) && beyond?.[0]) return printBeyondFloat64(re);
  if (isInteger(dtype)) return printInteger(re, residual[0]);
  return printRounded(im === undefined ? re : { re, im }, digits);
}

/** Prints both exact results to six digits, or to as many more as tell them apart. */
function printMove({ intended, stored, reference }: Facts): Params {
  const print = (expected: Expected, digits: number): string =>
    printTrueResult(expected, reference.dtype, digits);
  let digits = 6;
  while (digits < 17 && print(intended, digits) === print(stored, digits)) digits++;
  return { intended: print(intended, digits), exact: print(stored, digits) };
}

function blameInput(facts: Facts): Phrase {
  const { input, stored, intended } = facts;
  const { name, elements, index } = input;
  const params = {
    dtype: elements.dtype,
    stored: printRounded(valueAt(elements, index), 9),
    ...(name && { name }),
    ...printMove(facts),
  };
  const which = name ? '.several' : '';
  if (!allFinite(partsAt(elements, index))) return phrase(`blame.inputOverflow${which}`, params);
  const isMoved = allFinite(stored.exact) && allFinite(intended.exact);
  return phrase(isMoved ? `blame.input${which}` : `blame.inputKind${which}`, params);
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

/** A diagnosis names most casts of the host. The others are those of the result. */
function blameCasts({ flags, compute, output, element }: Facts): MessageKey[] {
  const isNamed = HOST_CASTS | FLAG.integerWrapped | FLAG.overflow | FLAG.underflow | FLAG.saturation;
  if (flags & isNamed) return ['blame.casts'];
  if (formatOf(compute).mantissaBits < formatOf(output.dtype).mantissaBits) return ['blame.widened'];
  return [
    compute === output.dtype || !allFinite(partsAt(output, element))
      ? 'blame.mismatch'
      : 'blame.roundedTwice',
  ];
}

function listBlame(facts: Facts): MessageKey[] {
  const { culprit, flags, doubt, output, reference, element } = facts;
  const correct = !(flags & FLAG.notCorrectlyRounded);
  if (doubt) return [];
  if (flags & FLAG.undecided) return ['diagnosis.undecided'];
  if (culprit === 'input') return correct ? ['blame.kernelCleared'] : [];
  if (culprit === 'casts') return blameCasts(facts);
  if (culprit === 'kernel' && isInteger(reference.dtype)) return ['blame.mismatch'];
  if (culprit === 'kernel' && !(flags & FLAG.integerRounded)) return blameDevice(facts);
  if (diagnosesOf(flags).length > 0) return [];
  if (!correct) return ['blame.mismatch'];
  if (isInteger(reference.dtype))
    return [allFinite(facts.stored.exact) ? 'blame.exact' : 'diagnosis.noInteger'];
  return [allFinite(partsAt(output, element)) ? 'blame.nobody' : 'blame.agrees'];
}

/** A diagnosis has another wording where its usual figure would be 0 or Inf, or is true of one part only. */
function wordingOf(diagnosis: Diagnosis, facts: Facts): MessageKey {
  const { stored, condition, output, element, wordings } = facts;
  const own = wordings[diagnosis];
  if (own) return own;
  const isZero = allZero(partsAt(output, element));
  if (diagnosis === 'illConditioned' && condition === Infinity) return 'diagnosis.illConditioned.unbounded';
  if (diagnosis === 'illConditioned' && condition === undefined) return 'diagnosis.illConditioned.unmeasured';
  if (diagnosis === 'overflow' && !allFinite(stored.exact)) return 'diagnosis.overflow.float64';
  if (diagnosis === 'overflow' && allFinite(stored.exact.map(formatOf(output.dtype).round)))
    return 'diagnosis.overflow.inside';
  if (diagnosis === 'underflow' && allZero(stored.exact)) return 'diagnosis.underflow.float64';
  if (diagnosis === 'underflow' && !isZero) return 'diagnosis.underflow.part';
  if (diagnosis === 'flushed' && !isZero) return 'diagnosis.flushed.part';
  return `diagnosis.${diagnosis}`;
}

export function listSentences(facts: Facts): Phrase[] {
  const { operator, element, output, reference, flags, compute, stored, doubt } = facts;
  const params: Params = {
    operator,
    outDtype: output.dtype,
    compute,
    device: printElement(output, element),
    reference: printElement(reference, element),
    exact: printTrueResult(stored, reference.dtype),
    condition: printRounded(facts.condition ?? Number.NaN),
    kernel: printRounded(Math.abs(facts.split?.kernel ?? 0)),
    ...facts.params,
  };
  const doubts: MessageKey[] = doubt ? ['diagnosis.notPrediction', doubt] : [];
  const causes = [...listBlame(facts), ...diagnosesOf(flags).map((name) => wordingOf(name, facts))];
  return [
    ...doubts.map((key) => phrase(key, params)),
    ...(facts.culprit === 'input' ? [blameInput(facts)] : []),
    ...[...new Set(causes)].map((key) => phrase(key, params)),
  ];
}
