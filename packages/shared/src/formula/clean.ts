import { MAX_FORMULA_DEPTH, MAX_FORMULA_LENGTH } from '../limits.ts';
import type { FirstKey } from '../messages/phrase.ts';
import { toPlainCharacters } from './characters.ts';
import { FormulaError } from './error.ts';
import { IDLE_LINES } from './formula.ts';

// Every replacement here keeps the length, so a place in the clean text is the same place in the user's.

const blank = (text: string): string => ' '.repeat(text.length);

/** These mistakes have a better explanation than the grammar can give. The first that matches is reported. */
const MISTAKES: readonly (readonly [RegExp, FirstKey])[] = [
  [/\^|[²³¹⁰⁴-⁹]+/u, 'formula.power'],
  [/[^\p{L}\p{Nd} -~\n]|[$?`\\]/u, 'formula.character'],
  [/\bdef\b/, 'formula.definition'],
  [
    /(?<![\w.])(and|as|assert|async|await|break|class|continue|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|print|raise|try|while|with|yield)\b/,
    'formula.reserved',
  ],
];

function checkBrackets(text: string): void {
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    const span = { from: index, to: index + 1 };
    if (bracket === '(') open.push(index);
    else if (open.pop() === undefined) throw new FormulaError('formula.unopened', span);
    if (open.length > MAX_FORMULA_DEPTH)
      throw new FormulaError('formula.depth', span, { max: MAX_FORMULA_DEPTH });
  }
  const from = open.pop();
  if (from !== undefined) throw new FormulaError('formula.unclosed', { from, to: from + 1 });
}

/** Returns the text in Python's characters, without comments. It throws for what no formula can contain. */
export function cleanText(text: string): string {
  if (text.length > MAX_FORMULA_LENGTH) {
    const span = { from: MAX_FORMULA_LENGTH, to: text.length };
    throw new FormulaError('formula.length', span, { length: text.length, max: MAX_FORMULA_LENGTH });
  }
  const clean = toPlainCharacters(text)
    .replace(/#.*/g, blank)
    .replace(/\\ *\n/g, blank)
    .replace(IDLE_LINES, blank);
  for (const [pattern, key] of MISTAKES) {
    const found = pattern.exec(clean);
    if (!found) continue;
    const span = { from: found.index, to: found.index + found[0].length };
    const code = found[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? '';
    throw new FormulaError(key, span, { text: found[0].replace(/\p{C}/gu, '\ufffd'), code });
  }
  checkBrackets(clean);
  return clean;
}
