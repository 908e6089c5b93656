import { MAX_RANK } from '../../limits.ts';
import { type Dtype, dtypeNamed } from '../../numbers/dtypes.ts';
import type { Value } from '../../numbers/value.ts';
import { checkCount, parseShape, printShape, type Shape, sameShape } from '../../tensor/shape.ts';
import { readExpression } from './expression.ts';
import { type Printer, PrintStyle } from './printed.ts';
import type { Reading } from './reading.ts';
import { Scanner } from './scanner.ts';

const CALL = /((?:\w{1,20}\.){0,2})([tT]ensor|array|asarray|matrix|(?:b?float|complex|u?int)\d+|bool_)\(/y;
const OPENER = new RegExp(`[[{]|${CALL.source}`, 'y');
const KEYWORD = /(\w{1,40})\s*=\s*/y;
/** The pattern matches any other argument, such as `device='npu:0'` or `grad_fn=<AsinBackward0>`. */
const ARGUMENT = /(?:[^,()[\]]|[([][^()[\]]{0,200}[)\]]){1,200}/y;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };

/** A preamble is text that comes before a tensor in a console, a log or a source file. */
const PREAMBLES = [
  /(?:>>>|In \[\d+\]:).*\n(?=\s*\S)/y,
  />>>|(?:In |Out)\[\d+\]:|Parameter containing:/y,
  new RegExp(`[\\p{L}_][^\\n=({]{0,200}?(?:[=:]\\s*(?=${OPENER.source})| (?=${CALL.source}))`, 'uy'),
];

/** `(1, 2)` is a list, but `(1+2j)` is one number. */
function startsTuple({ text, at }: Scanner): boolean {
  for (let i = at, depth = 0; text[at] === '(' && i < at + 256; i++) {
    if (text[i] === ',' || text[i] === '[') return true;
    if (text[i] === '(') depth++;
    if (text[i] === ')' && --depth === 0) return false;
  }
  return false;
}

/** This parser reads nested lists, and the calls in which NumPy, PyTorch and MindSpore print them. */
class BracketParser {
  private readonly values: Value[] = [];
  private readonly style = new PrintStyle();
  private dtype?: Dtype;
  private library?: Printer;
  private printer?: Printer;

  constructor(private readonly scanner: Scanner) {
    scanner.onLiteral = this.style.addLiteral;
  }

  read(): Reading {
    const { values, style, scanner } = this;
    const [count, ...inner] = this.readSequence(undefined, 0);
    const dtype = this.dtype ?? (this.library && style.impliedDtype(this.library, values));
    // Only NumPy prints lists without commas.
    const printer = this.printer ?? (scanner.text.includes(',') ? undefined : 'numpy');
    const shape = count === 1 ? inner : [count, ...inner];
    return { shape, values, dtype, warnings: style.warnings(printer, dtype), notes: [] };
  }

  private readItem(depth: number): Shape {
    const { scanner } = this;
    if (depth > MAX_RANK + 2) throw scanner.error('text.tooDeep');
    const call = scanner.take(CALL);
    if (call) return this.readCall(call[1], call[2], depth + 1);
    if (scanner.peek(OPENER) || startsTuple(scanner)) return this.readSequence(scanner.at++, depth + 1);
    this.values.push(readExpression(scanner));
    return [];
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
      if (scanner.take(/[,;]/y)?.[0] === ';' && closer) rows.push(0);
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

  private readCall(module: string, name: string, depth: number): Shape {
    const { scanner } = this;
    const start = scanner.at - name.length - 1;
    if (/^(tensor|array|asarray|matrix)$/i.test(name)) {
      this.library = /tensor/i.test(name) ? 'torch' : 'numpy';
      // A call with a module name is source code and not a print, so it has lost no digits.
      if (!module && name !== 'Tensor') this.printer = this.library;
    } else this.setDtype(name, start);

    let shape: Shape | undefined;
    let stated: Shape | undefined;
    const before = this.values.length;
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
    if (stated) checkCount(stated, this.values.length - before);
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

/** Returns undefined when the text does not start with a bracket or a call, after any preamble. */
export function readBrackets(text: string): Reading | undefined {
  const scanner = new Scanner(text);
  const opens = (): boolean => scanner.peek(OPENER) !== null || startsTuple(scanner);
  do scanner.skipBlank();
  while (!opens() && PREAMBLES.some((preamble) => scanner.take(preamble)));
  return opens() ? new BracketParser(scanner).read() : undefined;
}
