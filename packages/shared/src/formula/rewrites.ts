import { type Phrase, phrase } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { createNodes, listBelow, type Node } from './algebra.ts';
import { cleanText } from './clean.ts';
import { FormulaError } from './error.ts';
import type { Formula, Span } from './formula.ts';
import { inferSteps } from './infer.ts';
import { parseFormula } from './parse.ts';
import { type Match, PATTERNS, type Pattern } from './patterns.ts';
import { createSampleFormulaCall, predictFormula } from './predict.ts';
import { BINDING, enclose, measureBinding, printReplacement } from './print-replacement.ts';
import { SUM_PATTERNS } from './sum-patterns.ts';
import { type Line, readLines } from './syntax.ts';

const ALL_PATTERNS = { ...SUM_PATTERNS, ...PATTERNS };
/** These rewrites are no call of one function, so they have words of their own. */
const OWN_LABELS = ['roots', 'variance', 'keep_dtype'] as const;

/** A rewrite is another way to write a formula, with the same mathematics and other rounding errors. */
export interface Rewrite {
  /** A formula has at most one rewrite of each id. It replaces every place where its pattern occurs. */
  id: keyof typeof ALL_PATTERNS | 'float32';
  /** The label is a button's whole text, such as "Compare with softplus(x)". */
  label: Phrase;
  /** The text is the whole rewritten formula. */
  text: string;
  /** The rewrite replaces these steps of the formula. */
  steps: number[];
}

interface Edit extends Span {
  text: string;
}

const SIXTEEN_BIT_METHODS: Partial<Record<Dtype, string>> = { float16: 'half', bfloat16: 'bfloat16' };
/** A longer replacement is named by its function alone. */
const MAX_LABEL_LENGTH = 32;

const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

const applyEdits = (text: string, edits: readonly Edit[]): string =>
  edits
    .toSorted((a, b) => b.from - a.from)
    .reduce((result, edit) => result.slice(0, edit.from) + edit.text + result.slice(edit.to), text);

/** A rewrite can pass a limit, and is then not offered. */
function unlessRefused<Result>(make: () => Result): Result | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}

function dropUnusedLines(text: string): string {
  const clean = cleanText(text);
  const lines = readLines(clean);
  const edits: Edit[] = [];
  const used = new Set<string>();
  for (const [index, { name, value, from }] of [...lines.entries()].reverse()) {
    const next = lines.at(index + 1);
    if (next && name && !used.has(name.name.replace(/.*\./, '')))
      edits.push({ from, to: next.from, text: '' });
    else for (const word of clean.slice(value.from, value.to).split(/[^\p{L}\p{Nd}_]+/u)) used.add(word);
  }
  return applyEdits(text, edits);
}

/** The rewriter changes only the places that match, so the rest stays as the user wrote it. */
class Rewriter {
  private readonly keys = new Map<string, number>();
  private readonly nodes: Node[];
  private readonly clean: string;
  private readonly lines: Line[];

  constructor(
    private readonly formula: Formula,
    private readonly rank: number,
  ) {
    this.nodes = createNodes(formula, this.keys);
    this.clean = cleanText(formula.text);
    this.lines = readLines(this.clean);
  }

  replace(id: keyof typeof ALL_PATTERNS): Rewrite | undefined {
    const edits: Edit[] = [];
    const steps = new Set<number>();
    for (const { root, span, replacement } of this.findMatches(ALL_PATTERNS[id])) {
      if (edits.some((edit) => overlap(edit, span))) continue;
      const kept: Node[] = [];
      const text = unlessRefused(() =>
        printReplacement(replacement, (node) => {
          kept.push(node);
          return this.printNode(node, span);
        }),
      );
      if (text === undefined) continue;
      edits.push({ ...span, text: enclose(measureBinding(text), this.findNeededBinding(span)) });
      // A root stays in the quotient, but its rounding no longer matters, so it counts as replaced.
      const ends = id === 'roots' ? [] : kept;
      for (const node of listBelow(root, ends)) if (node.step) steps.add(this.nodes.indexOf(node));
    }
    if (edits.length === 0) return undefined;
    const text = dropUnusedLines(applyEdits(this.formula.text, edits));
    const [{ text: first }, second] = edits;
    const shown = second || first.length > MAX_LABEL_LENGTH ? `${id}(…)` : first.replace(/^\((.*)\)$/, '$1');
    const own = OWN_LABELS.find((one) => one === id);
    const label = own ? phrase(`formula.rewrite.${own}`) : phrase('formula.rewrite.compare', { text: shown });
    return { id, label, text, steps: [...steps].sort((a, b) => a - b) };
  }

  /** Casts the 16-bit inputs up, and the result back. */
  widen(dtypes: readonly Dtype[]): Rewrite | undefined {
    const { inputs, steps, text } = this.formula;
    const isComputedOn = (name: string) =>
      this.nodes.some(
        ({ step, operands }) => step?.operator !== 'cast' && operands.some(({ input }) => input === name),
      );
    const narrow = inputs.filter((name, index) => SIXTEEN_BIT_METHODS[dtypes[index]] && isComputedOn(name));
    if (narrow.length === 0) return undefined;
    const outputs = inferSteps(createSampleFormulaCall(this.formula, dtypes));
    // An input that meets only float32 tensors is promoted already.
    if (steps.every(({ operator }, step) => operator === 'cast' || !SIXTEEN_BIT_METHODS[outputs[step].dtype]))
      return undefined;

    const edits: Edit[] = [];
    const result = this.lines[this.lines.length - 1].value;
    const method = SIXTEEN_BIT_METHODS[outputs[steps.length - 1].dtype];
    const insert = (at: number, added: string) => edits.push({ from: at, to: at, text: added });
    // Of two insertions at one place, the one that is listed later lands in front.
    const isAtom = measureBinding(this.clean.slice(result.from, result.to)).binding === BINDING.atom;
    if (method) insert(result.to, `${isAtom ? '' : ')'}.${method}()`);
    if (method && !isAtom) insert(result.from, '(');
    const start = this.lines[0].from;
    const indent = /[ \t]*$/.exec(text.slice(0, start));
    const separator = text.trim().includes('\n') ? `\n${indent}` : '; ';
    for (const name of narrow.toReversed()) {
      const spelling = this.spellInput(name);
      const [use, another] = this.findUses(spelling);
      if (another) insert(start, `${spelling} = ${spelling}.float()${separator}`);
      else insert(use.index + spelling.length, '.float()');
    }
    const label = phrase('formula.rewrite.float32');
    return { id: 'float32', label, text: applyEdits(text, edits), steps: [...steps.keys()] };
  }

  private findUses(spelling: string): RegExpExecArray[] {
    const pattern = `(?<![\\p{L}\\w.])${spelling.replace('.', '\\.')}(?![\\p{L}\\w]| *\\()`;
    return [...this.clean.matchAll(new RegExp(pattern, 'gu'))];
  }

  private spellInput(name: string): string {
    return this.findUses(`self.${name}`).length > 0 ? `self.${name}` : name;
  }

  /** Of the steps that match around one core, the first wins, unless a later one leaves no number over. */
  private findMatches(pattern: Pattern) {
    const best = new Map<Node, Match & { root: Node; span: Span }>();
    for (const [index, root] of this.nodes.entries()) {
      const { span } = this.formula.steps[index];
      // The reciprocal of `2 / x` has no text of its own.
      const next = this.formula.steps.at(index + 1)?.span;
      if (next?.from === span.from && next.to === span.to) continue;
      for (const match of pattern(root, this.rank)) {
        const earlier = best.get(match.core);
        if (!earlier || (earlier.hasRest && !match.hasRest)) best.set(match.core, { ...match, root, span });
      }
    }
    return best.values();
  }

  /** Returns a text that means the node at that place. It throws if a later line has taken the names over. */
  private printNode({ key, input = '', step }: Node, place: Span): string {
    const source = step && this.clean.slice(step.span.from, step.span.to).replace(/\s+/g, ' ');
    const spellings = step ? [step.name, source] : [this.spellInput(input)];
    const before = this.clean.slice(0, this.lines.findLast(({ from }) => from <= place.from)?.from);
    const found = spellings.find((text) => {
      const probe = text && unlessRefused(() => parseFormula(`${before}abs(${text})`));
      return probe && createNodes(probe, this.keys).at(-1)?.operands[0].key === key;
    });
    if (!found) throw new FormulaError('formula.unexpected', place);
    return found;
  }

  private findNeededBinding({ from, to }: Span): number {
    const before = this.clean.slice(0, from);
    const after = this.clean.slice(to);
    const startsFreely = /(^|[(=,;:\n]|\breturn) *$/.test(before) && !/[-+*/@]\s*$/.test(before);
    if (/^\s*(\.|\*\*)/.test(after)) return BINDING.atom;
    if (startsFreely) return /^\s*[*/@]/.test(after) ? BINDING.product : BINDING.sum;
    return /[\w)]\s*[-+]\s*$/.test(before) ? BINDING.product : BINDING.power;
  }
}

/** Lists the well-known rewrites of the formula. `dtypes` are in the order of its inputs, and `rank` is their highest. */
export function listRewrites(formula: Formula, dtypes: readonly Dtype[], rank = 2): Rewrite[] {
  const rewriter = new Rewriter(formula, rank);
  const dtypeOf = (name: string) => dtypes[formula.inputs.indexOf(name)];
  // Atlas A2 takes the most dtypes, so what it refuses runs nowhere.
  function canRun({ text }: Rewrite): boolean {
    const rewritten = parseFormula(text);
    if (!rewritten.inputs.every(dtypeOf)) return false;
    return predictFormula(rewritten, rewritten.inputs.map(dtypeOf), 'a2').outcome !== 'refused';
  }
  // No mode changes a product of 16-bit matrices.
  function hasEffect({ id, steps }: Rewrite): boolean {
    if (id !== 'keep_dtype') return true;
    const outputs = inferSteps(createSampleFormulaCall(formula, dtypes));
    return steps.some((step) => outputs[step].dtype === 'float32');
  }
  const ids = Object.keys(ALL_PATTERNS) as (keyof typeof ALL_PATTERNS)[];
  const makers = [...ids.map((id) => () => rewriter.replace(id)), () => rewriter.widen(dtypes)];
  return makers.flatMap((make) => {
    const rewrite = unlessRefused(make);
    return rewrite && unlessRefused(() => canRun(rewrite) && hasEffect(rewrite)) ? rewrite : [];
  });
}
