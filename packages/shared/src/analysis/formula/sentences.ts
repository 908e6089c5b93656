import { presentInputs } from '../../catalog/call.ts';
import { symbolOf } from '../../catalog/operators.ts';
import { accumulates, type Formula, printOnOneLine } from '../../formula/formula.ts';
import { listAlignedInputs } from '../../formula/reach.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Params, Phrase } from '../../messages/phrase.ts';
import { formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import { printElement, printRounded, printValue } from '../../numbers/print.ts';
import { broadcastIndex } from '../../tensor/broadcast.ts';
import { printCoordinates, type Shape } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { Cause, CauseFinding } from '../causes.ts';
import { MAX_DIGITS } from '../digits.ts';
import { printBeyondFloat64 } from '../print-truth.ts';
import type { Blame, Magnifier } from './blame.ts';
import { cutFormula, type Exact, exactAt, isFiniteValue, magnitudeOf, subtract } from './exact-values.ts';
import type { Replay } from './replay.ts';

const LONGEST_NAME = 28;
const USUAL_DIGITS = 6;

/** A long step is named by its label, with the functions that it calls directly: `1 + tanh(…)`. */
export function nameStep({ steps }: Formula, index: number): string {
  const { text, label, operands } = steps[index];
  if (text.length <= LONGEST_NAME) return printOnOneLine(text);
  const inner = operands.flatMap((operand) => ('step' in operand ? steps[operand.step].label : []));
  const pieces = label.split('…');
  if (pieces.length !== inner.length + 1) return label;
  const fill = (at: number): string => (/^[\w.]+\(…\)$/.test(inner[at]) ? inner[at] : '…');
  return pieces.reduce((name, piece, at) => name + fill(at - 1) + piece);
}

function printDigitsOf({ re, im, rest }: Exact, digits: number): string {
  if (im !== 0) return printRounded({ re, im }, digits);
  // Only an integer step has whole values this large that need every digit.
  if (digits < MAX_DIGITS || !Number.isInteger(re) || Math.abs(re) > 2 ** 70) return printRounded(re, digits);
  return printValue(BigInt(re) + BigInt(Math.round(rest)));
}

/** Prints an exact value to six digits, or to as many more as show how the device's value differs from it. */
export function printBeside(exact: Exact, device: Exact): string {
  const size = magnitudeOf(exact);
  const relative = Math.abs(subtract(exact, device)) / size;
  const needed = relative > 0 && relative < 1 ? Math.ceil(-Math.log10(relative)) + 2 : 0;
  const isWhole = Number.isInteger(exact.re) && size < 2 ** 70 && Number.isInteger(device.re);
  return printDigitsOf(exact, isWhole ? MAX_DIGITS : Math.min(MAX_DIGITS, Math.max(USUAL_DIGITS, needed)));
}

/** A dtype's shortest text for a value can read like the exact one, and then hides the error. */
export function printDevice(tensor: Dense, i: number, exact: Exact): string {
  const device = exactAt(tensor, i);
  const shortest = printElement(tensor, i);
  const hidesError = Math.abs(Number(shortest) - device.re) > Math.abs(subtract(device, exact)) / 4;
  return hidesError ? printBeside(device, exact) : shortest;
}

/** Returns the smaller operand of a sum. */
function printSmallTerm({ replayed }: Replay, step: number, i: number): string {
  const { call } = replayed[step].analysis;
  const { other } = call.attributes;
  const scalar = typeof other === 'string' ? [Math.abs(Number(other))] : [];
  const sizes = presentInputs<Dense>(call).map((input) => magnitudeOf(exactAt(input, i)));
  return printRounded(Math.min(...sizes, ...scalar));
}

/** Says whether a step's true value and its exact value for the device's operands round to the same number. */
function roundsLikeTruth({ replayed, steps }: Replay, step: number, i: number): boolean {
  const { local, truth } = replayed[step];
  const { round } = formatOf(steps[step].dtype);
  return round(local[i].re) === round(truth[i].re) && round(local[i].im) === round(truth[i].im);
}

/** Prints what a step should be. It prefers the true value, because the inspector's table shows that one. */
function printExpected(replay: Replay, step: number, { mechanism }: Blame, i: number): string {
  const { local, truth, device } = replay.replayed[step];
  const expected = roundsLikeTruth(replay, step, i) ? truth[i] : local[i];
  const size = magnitudeOf(expected);
  if (mechanism === 'overflow' && size === Infinity) return printBeyondFloat64(expected.re);
  return mechanism === 'underflow' && size === 0 ? '< 5e-324' : printBeside(expected, device[i]);
}

/** Prints an input as it was given, with enough digits that typing them gives the same stored value. */
function printGiven(given: Exact, stored: Dense, i: number): string {
  if (isInteger(stored.dtype)) return printElement(stored, i);
  const { round } = formatOf(stored.dtype);
  const isStoredAlike = (digits: number): boolean =>
    round(Number(given.re.toPrecision(digits))) === round(given.re);
  let digits = USUAL_DIGITS;
  while (digits < MAX_DIGITS && !isStoredAlike(digits)) digits++;
  return printDigitsOf(given, digits);
}

/**
 * Names the inputs as they were given: `x = 12, y = 0.5`. A formula with sums names those of the blamed step,
 * with their places. If that step rests on a sum itself, it names the place of the result.
 */
function printPlace({ call, given, whole, paths }: Replay, blamed: number | null, i: number): string {
  const { inputs: names } = given.formula;
  if (!accumulates(call)) {
    const values = presentInputs(given).map((input, index) =>
      printGiven(exactAt(input, i), presentInputs(call)[index], i),
    );
    return values.map((value, index) => `${names[index]} = ${value}`).join(', ');
  }
  const last = whole.steps.length - 1;
  const cut = blamed === null ? undefined : cutFormula(whole.call, [], blamed).call;
  if (blamed === null || !cut || accumulates(cut))
    return printCoordinates(whole.steps[last].shape, paths[i].steps[last]);
  const places = [...listAlignedInputs(cut)].map((input) => {
    const stored = presentInputs(whole.call)[input];
    const index = broadcastIndex(stored.shape, whole.steps[blamed].shape, paths[i].steps[blamed]);
    const value = printGiven(exactAt(presentInputs(whole.given)[input], index), stored, index);
    return `${nameElement(names[input], stored.shape, index)} = ${value}`;
  });
  return places.join(', ');
}

const nameElement = (name: string, shape: Shape, index: number): string =>
  shape.length === 0 ? name : name + printCoordinates(shape, index);

/** Returns the input whose rounding is the largest part of its size. */
function findWorstStoredInput({ call, given }: Replay, i: number) {
  const inputs = presentInputs(call).map((input, index) => {
    const asGiven = exactAt(presentInputs(given)[index], i);
    const stored = exactAt(input, i);
    const error = Math.abs(subtract(stored, asGiven)) / magnitudeOf(asGiven) || 0;
    return { name: call.formula.inputs[index], dtype: input.dtype, asGiven, stored, error };
  });
  return inputs.reduce((worst, input) => (input.error > worst.error ? input : worst));
}

/** `what` is the key of a clause that says what went wrong, and the other parameters fill it. */
function describeError(replay: Replay, blame: Blame, i: number): Params {
  const { step, mechanism } = blame;
  if (step === null) {
    const { name, dtype, asGiven, stored } = findWorstStoredInput(replay, i);
    const truth = replay.replayed[replay.replayed.length - 1].truth[i];
    return {
      what: accumulates(replay.call) ? 'what.inputs' : 'what.input',
      name,
      dtype,
      stored: printBeside(stored, asGiven),
      truth: printBeside(truth, replay.stored[i]),
      exact: printBeside(replay.stored[i], truth),
    };
  }
  const output = replay.steps[step];
  const [{ sums }] = replay.replayed[step].analysis.outputs;
  const format = formatOf(output.dtype);
  const exact = printExpected(replay, step, blame, i);
  const device = printDevice(output, i, replay.replayed[step].local[i]);
  return {
    // No text of 17 digits can show that e^1e-25 is not 1.
    what: mechanism === 'rounding' && exact === device ? 'what.tooNear' : `what.${mechanism}`,
    step: nameStep(replay.call.formula, step),
    symbol: symbolOf(replay.call.formula.steps[step].operator, false),
    dtype: output.dtype,
    exact,
    device,
    term: mechanism === 'absorbed' ? printSmallTerm(replay, step, i) : '',
    format: sums?.sumCall.inputCast?.name ?? '',
    accumulator: sums?.sumCall.plan.accumulator ?? '',
    largest: printRounded(format.max),
    smallest: printRounded(format.ulpAt(0), 2),
  };
}

function describeMagnifier(replay: Replay, { step, how, cancelled }: Magnifier, i: number): Phrase {
  const { formula } = replay.call;
  const printResultOf = (one: number): string =>
    printDevice(replay.steps[one], i, replay.replayed[one].truth[i]);
  const { device, truth } = replay.replayed[step];
  const params = {
    step: nameStep(formula, step),
    device: printResultOf(step),
    truth: printBeside(truth[i], device[i]),
  };
  if (cancelled === undefined) return phrase(`then.${how}`, params);
  return phrase('then.cancelsAndBreaks', {
    ...params,
    first: nameStep(formula, cancelled),
    left: printResultOf(cancelled),
  });
}

function causeOf(replay: Replay, { mechanism, magnifier }: Blame, i: number): Cause {
  if (!mechanism) return findWorstStoredInput(replay, i).error > 0.5 ? 'dtype' : 'data';
  if (mechanism === 'kernel') return 'kernel';
  return mechanism === 'absorbed' || (mechanism === 'rounding' && magnifier) ? 'formula' : 'dtype';
}

interface Setting {
  /** No other cause is named before this one. */
  isFirst: boolean;
  /** The result has the digits of its dtype, apart from some elements near 0. */
  isSoundAsAWhole: boolean;
}

/** Gives the headline's sentences about one element. */
export function listCauses(
  replay: Replay,
  blame: Blame,
  i: number,
  { isFirst, isSoundAsAWhole }: Setting,
): CauseFinding[] {
  const own = causeOf(replay, blame, i);
  const cause = isSoundAsAWhole && (own === 'formula' || blame.mechanism === 'additions') ? 'data' : own;
  const params = { ...describeError(replay, blame, i), at: printPlace(replay, blame.step, i) };
  const sentences = [phrase(isFirst ? `formulaCause.${cause}` : 'formulaCause.also', params)];
  if (blame.magnifier && isFirst) sentences.push(describeMagnifier(replay, blame.magnifier, i));
  return sentences.map((sentence) => ({ cause, sentence }));
}

/** After an overflow or an underflow, says whether another way of writing the formula could help. */
function describeFit({ replayed, steps }: Replay, { mechanism }: Blame, i: number): Phrase[] {
  const { dtype } = steps[steps.length - 1];
  const leavesRange = mechanism === 'overflow' || mechanism === 'saturation' || mechanism === 'underflow';
  const truth = replayed[replayed.length - 1].truth[i];
  if (!leavesRange || isInteger(dtype) || isComplex(dtype) || !isFiniteValue(truth) || truth.re === 0)
    return [];
  const { round, overflows } = formatOf(dtype);
  const size = magnitudeOf(truth);
  const key = round(size) > 0 && !overflows(size) ? 'trace.wouldFit' : 'trace.wouldNotFit';
  return [phrase(key, { truth: printDigitsOf(truth, USUAL_DIGITS), dtype })];
}

/** Gives the inspector's sentences about an element that is wrong. */
export function explainBlame(replay: Replay, blame: Blame, i: number): Phrase[] {
  const params = describeError(replay, blame, i);
  const isLocal = blame.step !== null && !roundsLikeTruth(replay, blame.step, i);
  return [
    phrase(blame.step === null ? 'trace.itWasTheInput' : 'trace.itWas', params),
    phrase(isLocal ? 'trace.whatForOperands' : 'trace.what', params),
    ...(blame.magnifier ? [describeMagnifier(replay, blame.magnifier, i)] : []),
    ...describeFit(replay, blame, i),
  ];
}
