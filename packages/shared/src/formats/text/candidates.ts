import { CALL, startsTuple } from './brackets.ts';
import { endOfLine, includesAny, matchAt, SPACE, startsComment } from './characters.ts';
import { isMissingMark, type Notation } from './notation.ts';

/**
 * A log has many brackets that are not its tensor: `[0]` and `[1/10]` may be tags, and `(2, 3)` may be a shape.
 * A single value may be a time or a loss. The likeliest kind of bracket in a text is the tensor.
 */
export const LIKELIHOOD = { tag: 0, integerTuple: 1, single: 2, integerList: 3, tensor: 4 } as const;
export type Likelihood = (typeof LIKELIHOOD)[keyof typeof LIKELIHOOD];

/** A candidate is a list or a call, or several of one kind with only separators between them. */
export interface Candidate {
  start: number;
  end: number;
  /** The opener is a bracket, or `call`. */
  opener: string;
  likelihood: Likelihood;
  count: number;
}

const NEXT = new RegExp(`[[{(]|(?<![\\w.])${CALL.source}|(?<=^|\\s)(?:#(?!\\d)|//)`, 'gm');
const SEPARATORS = /(?:[\s,;]|(?:#|\/\/).*)*/y;
const NUMBER_FIRST = /[[{(\s]{1,40}[-+]?\.?\d+(?![-:/]\d|\d)/y;
const CALL_FIRST = new RegExp(`[[{\\s]{1,40}${CALL.source}`, 'y');
/** The first line of a dictionary has a key, and a log's tag can have a time. */
const NAMES_FIRST = /^[[{(\s]*.*(?:[:=]|\d{4}-\d\d-\d\d)/;
/** The search ends after so many brackets that hold no tensor, as in a table of complex numbers. */
const MAX_MISSES = 2 ** 22;
/** So many characters are enough to see what a bracket holds. */
const HEAD = 200;

/** The words that come before a shape. */
export const SHAPE_NAME = /(?:shape|size|strides?|dims?|ax[ie]s|offsets?|形状|维度)\W{0,6}$/i;

/** Returns the index after the bracket that closes the one at `start`, or the end of the text. */
function findEnd(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const mark = text[at];
    if (mark === '[' || mark === '(' || mark === '{') depth++;
    else if (mark === ']' || mark === ')' || mark === '}') {
      if (--depth === 0) return at + 1;
    } else if (text.charCodeAt(at - 1) <= SPACE && startsComment(text, at)) at = endOfLine(text, at);
  }
  return text.length;
}

/** Returns undefined for a bracket that holds no values of its own, such as a dictionary or `[INFO]`. */
function judgeBracket(text: string, start: number, notation: Notation): Likelihood | undefined {
  const opener = text[start];
  const before = text.slice(Math.max(0, start - 20), start);
  const followsName = /[\w)]$/.test(before);
  // Round brackets can hold a function's arguments, one number, or a tensor beside other things.
  if (opener === '(' && (followsName || !startsTuple(text, start) || matchAt(/[(\s]+[[{]/y, text, start)))
    return undefined;
  if (matchAt(CALL_FIRST, text, start)) return LIKELIHOOD.tensor;
  const near = text.slice(start, start + HEAD);
  const head = near.slice(0, findEnd(near, 0)).replace(/(?<=\s)(?:#|\/\/).*/g, '');
  const startsWithValue = notation.starts(head, head.search(/[^[{(\s]/));
  if (NAMES_FIRST.test(head) || (!startsWithValue && /\w[[{(]/.test(head))) return undefined;
  // A heading can hold a stray bracket, all the more when its encoding is not UTF-8.
  if (before.endsWith('\ufffd') || (opener === '[' && followsName && !startsWithValue)) return undefined;
  if (!startsWithValue && /^[[{(\s]*[^\s[{(\d][^\d]*\n/.test(head.slice(0, endOfLine(head, 0) + 1)))
    return undefined;
  const words = head.split(/[\s,;[\]{}]+/).filter((word) => /[^-+*/^()]/.test(word));
  const numbers = words.filter((word) => notation.starts(word, 0) || isMissingMark(word) || word === '...');
  if (2 * numbers.length < words.length) return undefined;
  if (numbers.length === 1 && words.length === 2 && !head.includes(',')) return undefined;

  const hasFraction = numbers.some((word) => !/^\(*(?:[-+]?\d+(?:\/\d+)?|[eij])\)*$/i.test(word));
  if (hasFraction) return words.length === 1 ? LIKELIHOOD.single : LIKELIHOOD.tensor;
  if ((opener === '[' && followsName) || SHAPE_NAME.test(before)) return undefined;
  if (numbers.length < 2) return LIKELIHOOD.tag;
  return opener === '(' ? LIKELIHOOD.integerTuple : LIKELIHOOD.integerList;
}

/** `torch.tensor(x)` and “the tensor(s)” hold no values. */
function judgeCall(text: string, opened: number, notation: Notation): Likelihood | undefined {
  if (matchAt(/\(\s*(?:[[({]|\w+\s*=)/y, text, opened) || matchAt(CALL, text, opened + 1))
    return LIKELIHOOD.tensor;
  return notation.starts(text, opened + 1) ? LIKELIHOOD.single : undefined;
}

function isNextTo(text: string, last: Candidate, start: number, opener: string): boolean {
  return (
    last.opener === opener && last.end + (matchAt(SEPARATORS, text, last.end)?.[0].length ?? 0) === start
  );
}

export const isLoneValue = ({ likelihood }: Candidate): boolean =>
  likelihood === LIKELIHOOD.tag || likelihood === LIKELIHOOD.single;

/** A tag shares its line with something else, as in `[0] [0.1 0.2]` or `[1/10] done`. A row does not. */
function isTagBeside(text: string, last: Candidate, next: Candidate): boolean {
  if (isLoneValue(last) === isLoneValue(next)) return false;
  const isFollowed = isLoneValue(next) && matchAt(/ +[^\s,;#]/y, text, next.end) !== null;
  return isFollowed || /^ *$/.test(text.slice(last.end, next.start));
}

/** Several single values in a row are a vector. */
const finish = (candidate: Candidate): Candidate =>
  candidate.count > 1 && candidate.likelihood === LIKELIHOOD.single
    ? { ...candidate, likelihood: LIKELIHOOD.tensor }
    : candidate;

/** Lists what may be a tensor, in the order of the text. Each candidate is whole when the next one comes. */
export function* listCandidates(text: string, notation: Notation): Generator<Candidate> {
  if (!includesAny(text, '[{(')) return;
  let last: Candidate | undefined;
  let at = 0;
  let misses = 0;
  for (let match = matchAt(NEXT, text, at); match && misses < MAX_MISSES; match = matchAt(NEXT, text, at)) {
    const [found] = match;
    const start = match.index;
    at = start + found.length;
    if (found[0] === '#' || found[0] === '/') {
      at = endOfLine(text, start);
      continue;
    }
    const opener = found.length > 1 ? 'call' : found;
    const previous = last && isNextTo(text, last, start, opener) ? last : undefined;
    let likelihood: Likelihood | undefined;
    if (opener === 'call') likelihood = judgeCall(text, at - 1, notation);
    // A long stack of rows is not judged row by row.
    else if (previous && previous.count > 100 && matchAt(NUMBER_FIRST, text, start))
      likelihood = previous.likelihood;
    else likelihood = judgeBracket(text, start, notation);
    if (!previous && likelihood !== LIKELIHOOD.tensor) misses++;
    if (likelihood === undefined) continue;

    at = findEnd(text, at - 1);
    const next = { start, end: at, opener, likelihood, count: 1 };
    if (previous && !isTagBeside(text, previous, next)) {
      previous.end = at;
      previous.count++;
      if (likelihood > previous.likelihood) previous.likelihood = likelihood;
      continue;
    }
    if (last) yield finish(last);
    last = next;
  }
  if (last) yield finish(last);
}
