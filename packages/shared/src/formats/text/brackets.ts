import { MAX_RANK } from '../../limits.ts';
import { type Dtype, dtypeNamed } from '../../numbers/dtypes.ts';
import { checkCount, parseShape, printShape, type Shape, sameShape } from '../../tensor/shape.ts';
import { isBlank, isDigit } from './characters.ts';
import { continuesExpression } from './expression.ts';
import { type Notation, ValueCollector } from './notation.ts';
import { type Printer, PrintStyle } from './printed.ts';
import type { Reading } from './reading.ts';
import type { Scanner } from './scanner.ts';

const TENSOR_MAKER = /[tT]ensor|(?:as|to)_tensor|FloatTensor|constant|array|asarray|matrix|(?:Device)?Array/;
const SCALAR_MAKER = /(?:b?float|complex|u?int)\d+|bool_/;
export const CALL = new RegExp(
  `((?:\\w{1,20}\\.){0,2})(?:(${TENSOR_MAKER.source})|(${SCALAR_MAKER.source}))\\(`,
  'y',
);
const KEYWORD = /(\w{1,40})\s*=\s*/y;
/** The pattern matches any other argument, such as `device='npu:0'` or `grad_fn=<AsinBackward0>`. */
const ARGUMENT = /(?:[^,()[\]]|[([][^()[\]]{0,200}[)\]]){1,200}/y;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };
const SCALAR: Shape = [];
const ENDS_A_VALUE = new Set([...' \t\n,;)]}'].map((mark) => mark.charCodeAt(0)));

/** `(1, 2)` is a list, but `(1+2j)` is one number. */
export function startsTuple(text: string, at: number): boolean {
  for (let i = at, depth = 0; text[at] === '(' && i < at + 256; i++) {
    if (text[i] === ',' || text[i] === '[') return true;
    if (text[i] === '(') depth++;
    if (text[i] === ')' && --depth === 0) return false;
  }
  return false;
}

/** This parser reads nested lists, and the calls in which array libraries print them. */
class BracketParser {
  private readonly collector: ValueCollector;
  private readonly style = new PrintStyle();
  private dtype?: Dtype;
  private library?: Printer;
  private printer?: Printer;

  constructor(
    private readonly scanner: Scanner,
    notation: Notation,
  ) {
    this.collector = new ValueCollector(notation);
    scanner.onLiteral = this.style.addLiteral;
  }

  read(): Reading {
    const { collector, style, scanner } = this;
    const { values } = collector;
    const hasCommas = scanner.text.includes(',', scanner.at);
    const [count, ...inner] = this.readSequence(undefined, 0);
    const dtype = this.dtype ?? (this.library && style.impliedDtype(this.library, values));
    // Only NumPy prints lists without commas.
    const printer = this.printer ?? (hasCommas ? undefined : 'numpy');
    const shape = count === 1 ? inner : [count, ...inner];
    const warnings = [...collector.warnings, ...style.warnings(printer, dtype)];
    return { shape, values, dtype, warnings, notes: [] };
  }

  private readPlain(): boolean {
    const { scanner } = this;
    const { text, at } = scanner;
    let end = at;
    for (; end < text.length && end < at + 40; end++) {
      const code = text.charCodeAt(end);
      if (!isDigit(code) && ENDS_A_VALUE.has(code)) break;
    }
    const isCut = end === at + 40;
    if (isCut || (isBlank(text.charCodeAt(end)) && continuesExpression(text, end))) return false;
    if (!this.collector.addPlain(text, at, end)) return false;
    this.style.addLiteral(text.slice(text[at] === '-' || text[at] === '+' ? at + 1 : at, end));
    scanner.at = end;
    return true;
  }

  private readItem(depth: number): Shape {
    const { scanner } = this;
    if (depth > MAX_RANK + 2) throw scanner.error('text.tooDeep');
    const mark = scanner.text[scanner.at];
    if (mark === '[' || mark === '{' || startsTuple(scanner.text, scanner.at))
      return this.readSequence(scanner.at++, depth + 1);
    if (this.readPlain()) return SCALAR;
    const call = scanner.take(CALL);
    if (call) return this.readCall(call, depth + 1);
    this.collector.add(scanner);
    return SCALAR;
  }

  /** Reads items up to the bracket that closes the one at `opened`. Without `opened`, it reads to the end. */
  private readSequence(opened: number | undefined, depth: number): Shape {
    const { scanner } = this;
    const closer = opened === undefined ? undefined : CLOSERS[scanner.text[opened]];
    // Semicolons end rows, as in MATLAB.
    const rows: number[] = [0];
    let first: Shape | undefined;
    for (scanner.skipBlank(); scanner.text[scanner.at] !== closer; scanner.skipBlank()) {
      if (scanner.done) throw scanner.error('text.unclosed', opened);
      const start = scanner.at;
      const shape = this.readItem(depth);
      first ??= shape;
      const row = ++rows[rows.length - 1];
      if (!sameShape(shape, first)) throw this.createRaggedError(start, row, shape, first);
      scanner.skipBlank();
      const separator = scanner.text[scanner.at];
      if (separator === ',' || separator === ';') scanner.at++;
      if (separator === ';' && closer) rows.push(0);
    }
    scanner.at++;
    if (rows.length > 1 && rows.at(-1) === 0) rows.pop();
    const unevenRow = rows.findIndex((length) => length !== rows[0]);
    if (unevenRow >= 0)
      throw this.createRaggedError(opened ?? 0, unevenRow + 1, [rows[unevenRow]], [rows[0]]);
    return [...(rows.length > 1 ? [rows.length] : []), rows[0], ...(first ?? [])];
  }

  private createRaggedError(at: number, row: number, shape: Shape, first: Shape): Error {
    if (shape.length === 1 && first.length === 1) {
      return this.scanner.error('text.ragged', at, { row, count: shape[0], expected: first[0] });
    }
    return this.scanner.error('text.raggedShape', at, {
      row,
      shape: printShape(shape),
      expected: printShape(first),
    });
  }

  private readCall([, module, tensorMaker, scalarMaker]: RegExpExecArray, depth: number): Shape {
    const { scanner } = this;
    const { values } = this.collector;
    const name = tensorMaker ?? scalarMaker;
    const start = scanner.at - name.length - 1;
    if (tensorMaker) {
      this.library = /tensor|constant/i.test(name) ? 'torch' : 'numpy';
      // A call with a module name is source code and not a print, so it has lost no digits.
      if (!module && name !== 'Tensor') this.printer = this.library;
    } else this.setDtype(name, start);

    let shape: Shape | undefined;
    let stated: Shape | undefined;
    const before = values.length;
    for (scanner.skipBlank(); !scanner.take(/\)/y); scanner.skipBlank()) {
      const keyword = scanner.take(KEYWORD)?.[1];
      const at = scanner.at;
      if (!shape && !scanner.done && (!keyword || keyword === 'value' || keyword === 'data'))
        shape = this.readItem(depth);
      else {
        const argument = scanner.take(ARGUMENT)?.[0].trim();
        if (!argument) throw scanner.error('text.unclosed', start);
        if (keyword === 'size' || keyword === 'shape') stated = parseShape(argument);
        if (keyword === 'dtype' || !keyword) this.setDtype(argument.replace(/['"]/g, ''), at);
      }
      scanner.take(/\s*,/y);
    }
    if (!shape) throw scanner.error('text.noValues', start);
    if (stated) checkCount(stated, values.length - before);
    return stated ?? shape;
  }

  private setDtype(name: string, at: number): void {
    // NumPy takes each of Python's own types as the widest dtype of its kind.
    const builtin = { float: 'float64', int: 'int64', complex: 'complex128' } as const;
    const dtype = Object.hasOwn(builtin, name) ? builtin[name as keyof typeof builtin] : dtypeNamed(name);
    if (!dtype) throw this.scanner.error('text.dtype', at, { dtype: name.slice(0, 40) });
    if (this.dtype && this.dtype !== dtype)
      throw this.scanner.error('text.twoDtypes', at, { dtype, other: this.dtype });
    this.dtype = dtype;
  }
}

/** Reads lists and calls from the scanner's place to the end of its text. Several of them are stacked. */
export function readBrackets(scanner: Scanner, notation: Notation): Reading {
  return new BracketParser(scanner, notation).read();
}
