import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { MAX_FORMULA_DEPTH } from '../limits.ts';
import { excerpt, type FirstKey } from '../messages/phrase.ts';
import { FormulaError } from './error.ts';
import type { Span, Swap } from './formula.ts';

/** A name can have dots, as in `torch.exp`. */
export interface Name extends Span {
  kind: 'name';
  name: string;
}

export interface Argument {
  keyword: Name | null;
  value: Expression;
}

/** In `torch.exp(x)` and in `x.exp()`, the owner is what stands before the last dot. */
export interface CallExpression extends Span {
  kind: 'call';
  owner: Expression | null;
  callee: Name;
  arguments: Argument[];
}

export type Expression =
  | Name
  | CallExpression
  | (Span &
      (
        | { kind: 'number' | 'string'; text: string }
        | { kind: 'brackets' | 'plus' | 'minus'; operand: Expression }
        | { kind: 'list'; items: Expression[] }
        | { kind: 'transpose'; operand: Expression; swap: Swap }
        /** This is `x.shape[-1]` or `x.shape[-1:]`. */
        | { kind: 'lastAxis' }
        | { kind: 'binary'; sign: BinarySign; left: Expression; right: Expression }
      ));

/** A line with no name is a bare expression or a `return`. */
export interface Line extends Span {
  name: Name | null;
  value: Expression;
}

const BINARY_SIGNS = ['+', '-', '*', '/', '**', '@'] as const;
export type BinarySign = (typeof BINARY_SIGNS)[number];

const TRANSPOSES = new Map<string, Swap>([
  ['T', [0, 1]],
  ['mT', [-2, -1]],
]);

const spanOf = ({ from, to }: Span): Span => ({ from, to });

function listChildren(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/**
 * Indentation means nothing in a formula, so it moves to the end of the line before. The grammar lacks
 * Python's `1.`, which becomes `01`. Both keep every place, and numbers are read from the clean text.
 */
const adaptToGrammar = (clean: string): string =>
  clean
    .replace(/^ +|\n +/g, (indent) => '\n'.padStart(indent.length))
    .replace(/(?<![\w.])(\d[\d_]*)\.(?!\d)/g, '0$1');

/** The reader turns the syntax tree of a Python library into the few forms that a formula has. */
class SyntaxReader {
  constructor(private readonly clean: string) {}

  readLines(): Line[] {
    const tree = parser.parse(adaptToGrammar(this.clean));
    tree.iterate({
      enter: ({ type, from }) => {
        if (type.isError) throw this.explainError(from);
      },
    });
    return listChildren(tree.topNode)
      .flatMap((node) => (node.name === 'StatementGroup' ? listChildren(node) : node))
      .filter(({ name }) => name !== ';')
      .map((node) => this.readLine(node));
  }

  private textOf({ from, to }: Span): string {
    return this.clean.slice(from, to);
  }

  private refuse(node: Span, key: FirstKey = 'formula.unsupported'): FormulaError {
    return new FormulaError(key, node, { text: excerpt(this.textOf(node)) });
  }

  /** The grammar says only where it stopped. The words on both sides of that place say why. */
  private explainError(at: number): FormulaError {
    const before = /([\p{L}\w.]+|\*\*|\S)\s*$/u.exec(this.clean.slice(0, at));
    const previous = { from: before?.index ?? 0, to: (before?.index ?? 0) + (before?.[1].length ?? 0) };
    const after = /^( *)([\p{L}\w.]+|\*\*|\S)?/u.exec(this.clean.slice(at));
    const from = at + (after?.[1].length ?? 0);
    const next = { from, to: from + (after?.[2]?.length ?? 0) };
    const left = this.textOf(previous);
    const right = this.textOf(next);
    if (/[\p{L}\w)]$/u.test(left) && /^[\p{L}\w(]/u.test(right)) {
      const span = { from: previous.from, to: next.to };
      return new FormulaError('formula.missingSign', span, { left: excerpt(left), right: excerpt(right) });
    }
    const isAtEnd = right === '' || /^[),;]/.test(right);
    if (isAtEnd && /[-+*/=.@]$/.test(left)) return this.refuse(previous, 'formula.missingValue');
    return this.refuse(right === '' ? previous : next, 'formula.unexpected');
  }

  private readLine(node: SyntaxNode): Line {
    const children = listChildren(node).filter(({ name }) => name !== 'TypeDef' && name !== 'return');
    if (node.name === 'UpdateStatement') throw this.refuse(children[1], 'formula.update');
    if (node.name === 'AssignStatement' && children.length === 3) {
      const name = this.read(children[0], 0);
      if (name.kind !== 'name') throw this.refuse(name, 'formula.target');
      return { ...spanOf(node), name, value: this.read(children[2], 0) };
    }
    const isResult = node.name === 'ExpressionStatement' || node.name === 'ReturnStatement';
    if (isResult && children.length === 0) throw this.refuse(node, 'formula.missingValue');
    if (isResult && children.length > 1) throw this.refuse(children[1], 'formula.unexpected');
    if (!isResult) throw this.refuse(node);
    return { ...spanOf(node), name: null, value: this.read(children[0], 0) };
  }

  private read(node: SyntaxNode, depth: number): Expression {
    if (depth > MAX_FORMULA_DEPTH) throw new FormulaError('formula.depth', node, { max: MAX_FORMULA_DEPTH });
    const span = spanOf(node);
    const [first, second, third] = listChildren(node);
    const read = (child: SyntaxNode) => this.read(child, depth + 1);
    switch (node.name) {
      case 'Number':
        return { ...span, kind: 'number', text: this.textOf(node) };
      case 'String':
        return { ...span, kind: 'string', text: this.textOf(node).slice(1, -1) };
      case 'VariableName':
      case 'None':
      case 'Boolean':
        return this.readName(node);
      case 'ParenthesizedExpression':
        return { ...span, kind: 'brackets', operand: read(second) };
      case 'UnaryExpression':
        if (first.name !== 'ArithOp') throw this.refuse(first);
        return { ...span, kind: this.textOf(first) === '-' ? 'minus' : 'plus', operand: read(second) };
      case 'BinaryExpression': {
        const sign = BINARY_SIGNS.find((one) => one === this.textOf(second));
        if (sign) return { ...span, kind: 'binary', sign, left: read(first), right: read(third) };
        throw this.refuse(second);
      }
      case 'TupleExpression':
      case 'ArrayExpression': {
        const items = listChildren(node).slice(1, -1);
        return { ...span, kind: 'list', items: items.filter(({ name }) => name !== ',').map(read) };
      }
      case 'MemberExpression': {
        const owner = read(first);
        const rest = this.textOf({ ...span, from: second.from }).replace(/\s/g, '');
        const swap = TRANSPOSES.get(rest.slice(1));
        if (swap) return { ...span, kind: 'transpose', operand: owner, swap };
        if (owner.kind === 'name' && /\.shape\[-1:?]$/.test(owner.name + rest))
          return { ...span, kind: 'lastAxis' };
        // This function returns two tensors, and a formula goes on with the first.
        if (owner.kind === 'call' && owner.callee.name === 'npu_rms_norm' && rest === '[0]')
          return { ...owner, ...span };
        if (owner.kind !== 'name' || second.name !== '.') throw this.refuse({ ...span, from: second.from });
        return { ...span, kind: 'name', name: `${owner.name}.${this.textOf(third)}` };
      }
      case 'CallExpression':
        return {
          ...span,
          ...this.readCallee(first, read),
          kind: 'call',
          arguments: this.readArguments(second, read),
        };
      default:
        throw this.refuse(node);
    }
  }

  private readName(node: Span): Name {
    return { ...spanOf(node), kind: 'name', name: this.textOf(node) };
  }

  private readCallee(node: SyntaxNode, read: (child: SyntaxNode) => Expression) {
    if (node.name === 'VariableName') return { owner: null, callee: this.readName(node) };
    const property = node.name === 'MemberExpression' && node.getChild('PropertyName');
    if (property && node.firstChild) return { owner: read(node.firstChild), callee: this.readName(property) };
    // Python reads `2(x + 1)` as a call of 2.
    throw this.explainError(node.to);
  }

  private readArguments(list: SyntaxNode, read: (child: SyntaxNode) => Expression): Argument[] {
    const groups: SyntaxNode[][] = [[]];
    for (const child of listChildren(list).slice(1, -1)) {
      if (child.name === ',') groups.push([]);
      else groups[groups.length - 1].push(child);
    }
    return groups
      .filter((group) => group.length > 0)
      .map(([first, second, third]) => {
        if (!second) return { keyword: null, value: read(first) };
        if (this.textOf(second) !== '=') throw this.refuse({ from: first.from, to: second.to });
        return { keyword: this.readName(first), value: read(third) };
      });
  }
}

/** `clean` is the result of `cleanText`. */
export const readLines = (clean: string): Line[] => new SyntaxReader(clean).readLines();
