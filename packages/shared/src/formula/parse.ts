import { MAX_CALL_TENSORS, MAX_FORMULA_STEPS } from '../limits.ts';
import { excerpt } from '../messages/phrase.ts';
import { suggestFunction } from './arguments.ts';
import { toPlainCharacters } from './characters.ts';
import { cleanText } from './clean.ts';
import { FormulaError } from './error.ts';
import type { Formula, FormulaStep, Operand, Span } from './formula.ts';
import { functionNamed, REDUCTIONS } from './functions.ts';
import { printLiteral } from './literals.ts';
import { type Draft, refuseTransposed, type Value } from './lower.ts';
import { Resolver } from './resolve.ts';
import { type Line, readLines } from './syntax.ts';

/** Python would compute such lines and drop their values, which nobody means in a formula. */
function checkLines(text: string, lines: readonly Line[]): void {
  const plain = toPlainCharacters(text);
  const textBefore = ({ from }: Span): string => plain.slice(0, from).replace(/^.*\n/s, '');
  for (const line of lines.slice(1)) {
    const { from } = line;
    const indent = textBefore(line);
    const isIndented = indent.length > textBefore(lines[0]).length;
    if (indent.trim() === '' && (plain[from] === '+' || (plain[from] === '-' && isIndented)))
      throw new FormulaError('formula.continued', { from, to: from + 1 });
  }
  const unnamed = lines.slice(0, -1).find(({ name }) => !name);
  if (unnamed) throw new FormulaError('formula.unnamed', unnamed.value);
}

/** Returns the drafts that the result needs, in the order in which they were made. */
function keepUsed(drafts: readonly Draft[], result: Draft): Draft[] {
  const used = new Set([result]);
  for (const { operands } of used)
    for (const operand of operands) if ('draft' in operand) used.add(operand.draft);
  return drafts.filter((draft) => used.has(draft));
}

function findResult(value: Value, span: Span): Draft {
  if ('draft' in value) return value.draft;
  refuseTransposed([{ value, span }]);
  if (!('input' in value)) throw new FormulaError('formula.noTensor', span);
  const text = excerpt(value.input);
  if (functionNamed(text)) throw new FormulaError('formula.bareFunction', span, { text });
  if (REDUCTIONS.has(text)) throw new FormulaError('formula.notYet', span, { text });
  const suggestion = text.length > 3 && suggestFunction(text);
  if (suggestion) throw new FormulaError('formula.misspeltFunction', span, { text, suggestion });
  throw new FormulaError('formula.noStep', span, { text });
}

function finishStep(
  draft: Draft,
  drafts: readonly Draft[],
  { text, inputs }: Omit<Formula, 'steps'>,
): FormulaStep {
  const { cast, operands, ...rest } = draft;
  const { span } = draft;
  function toOperand(value: Value): Operand {
    if ('literal' in value) return { constant: printLiteral(value.literal, span) };
    if ('input' in value) return { input: inputs.indexOf(value.input) };
    return 'draft' in value ? { step: drafts.indexOf(value.draft) } : { omitted: true };
  }
  const step = { ...rest, operands: operands.map(toOperand), text: text.slice(span.from, span.to) };
  if (!cast || 'dtype' in cast) return { ...step, outDtype: cast?.dtype ?? null };
  if (!inputs.includes(cast.input))
    throw new FormulaError('formula.dtypeOnly', cast.span, { text: cast.input });
  return { ...step, outDtype: null, dtypeOf: inputs.indexOf(cast.input) };
}

/** Throws a `FormulaError`, which is an `InputError` with the span of the mistake. */
export function parseFormula(text: string): Formula {
  const clean = cleanText(text);
  const lines = clean.trim() ? readLines(clean) : [];
  const last = lines.at(-1);
  if (!last) throw new FormulaError('formula.empty', { from: 0, to: text.length });
  checkLines(text, lines);
  const resolver = new Resolver(clean);
  for (const line of lines.slice(0, -1)) resolver.define(line);
  const result = findResult(resolver.resolveLine(last), last.value);

  const drafts = keepUsed(resolver.lowering.drafts, result);
  if (drafts.length > MAX_FORMULA_STEPS) {
    const params = { steps: drafts.length, max: MAX_FORMULA_STEPS };
    throw new FormulaError('formula.steps', drafts[MAX_FORMULA_STEPS].span, params);
  }
  const operands = drafts.flatMap((draft) => draft.operands);
  const uses = [...resolver.inputs].filter(([name]) =>
    operands.some((one) => 'input' in one && one.input === name),
  );
  if (uses.length > MAX_CALL_TENSORS) {
    const params = { inputs: uses.length, max: MAX_CALL_TENSORS };
    throw new FormulaError('formula.inputs', uses[MAX_CALL_TENSORS][1].span, params);
  }

  const inputs = uses.map(([name]) => name);
  return { text, inputs, steps: drafts.map((draft) => finishStep(draft, drafts, { text, inputs })) };
}
