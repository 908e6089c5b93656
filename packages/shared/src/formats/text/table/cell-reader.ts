import {
  endOfLine,
  includesAny,
  isBlank,
  isDigit,
  MINUS,
  matchAt,
  NEWLINE,
  POINT,
  QUOTE,
  SPACE,
  startsComment,
} from '../characters.ts';
import { continuesExpression } from '../expression.ts';
import type { Notation } from '../notation.ts';
import type { Delimiter } from './delimiter.ts';
import { LABEL_REACH, measureLabel } from './label.ts';

const LABEL_MARK = /[:=\]]/g;
const AWAITS_OPERAND = /(?<=[-+*/^(])[ \t]+(?=\S)|[ \t]+(?=\))/y;

/** A cell reader steps through rows and cells. It makes no strings, because a table can have 2²⁴ cells. */
export class CellReader {
  /** The present cell is the text from `start` to `end`, without its blanks and quotes. */
  start = 0;
  end = 0;
  isQuoted = false;
  /** The present row's label is the text from `rowStart` to `labelEnd`. */
  rowStart = 0;
  labelEnd = 0;
  private isRowOver = true;
  /** A row is searched for a label only if it has a mark that could end one. */
  private nextLabelMark: number;
  private readonly delimiterCode: number;

  constructor(
    readonly text: string,
    readonly delimiter: Delimiter,
    private readonly notation: Notation,
    /** After a row's last cell, `at` is the start of the next line. */
    public at = 0,
  ) {
    this.delimiterCode = delimiter.charCodeAt(0);
    this.nextLabelMark = includesAny(text.slice(at), ':=]') ? -1 : Infinity;
  }

  get cell(): string {
    return this.text.slice(this.start, this.end);
  }

  startRow(): void {
    const { text, at } = this;
    this.rowStart = at;
    if (this.nextLabelMark < at) this.nextLabelMark = matchAt(LABEL_MARK, text, at)?.index ?? Infinity;
    if (this.nextLabelMark < at + LABEL_REACH) {
      const line = text.slice(at, Math.min(endOfLine(text, at), at + LABEL_REACH));
      if (this.nextLabelMark < at + line.length && !/^\s*(?:#|\/\/)/.test(line))
        this.at += measureLabel(line, this.notation);
    }
    this.labelEnd = this.at;
    this.isRowOver = false;
  }

  /** Returns false after the row's last cell. A line of blanks or a comment has no cells. */
  nextCell(): boolean {
    if (this.isRowOver) return false;
    return this.takeBareNumber() || this.takeCell();
  }

  /** Leaves the rest of a row unread. */
  skipRow(): void {
    if (!this.isRowOver) this.finishRow(this.at);
  }

  /** Most cells of a long table are digits with nothing around them, and need none of the other rules. */
  private takeBareNumber(): boolean {
    const { text, at: start } = this;
    let end = start;
    let code = text.charCodeAt(end);
    while (isDigit(code) || code === POINT || code === MINUS) code = text.charCodeAt(++end);
    if (end === start || (code !== NEWLINE && code !== this.delimiterCode)) return false;
    if (code === SPACE && !(isDigit(text.charCodeAt(end - 1)) && isDigit(text.charCodeAt(end + 1))))
      return false;
    this.start = start;
    this.end = end;
    this.at = end + 1;
    this.isQuoted = false;
    this.isRowOver = code === NEWLINE;
    return true;
  }

  private takeCell(): boolean {
    const { text } = this;
    const isFirst = this.at === this.labelEnd;
    const start = this.skipBlanks(this.at);
    if (this.endsLine(start) && (isFirst || this.delimiter === ' ')) {
      this.finishRow(start);
      return false;
    }
    const closingQuote = text.charCodeAt(start) === QUOTE ? this.findClosingQuote(start) : -1;
    this.isQuoted = closingQuote >= 0;
    let end = closingQuote + 1;
    if (!this.isQuoted) end = this.delimiter === ' ' ? this.findWordEnd(start) : this.findCellEnd(start);
    this.setCell(this.isQuoted ? start + 1 : start, this.isQuoted ? closingQuote : end);

    const next = this.skipBlanks(end);
    if (this.endsLine(next)) this.finishRow(next);
    else this.at = this.delimiter === ' ' ? next : next + 1;
    return true;
  }

  private setCell(from: number, to: number): void {
    this.start = from;
    this.end = to;
    while (this.start < this.end && isBlank(this.text.charCodeAt(this.start))) this.start++;
    while (this.start < this.end && isBlank(this.text.charCodeAt(this.end - 1))) this.end--;
  }

  private finishRow(at: number): void {
    this.at = (this.text.charCodeAt(at) === NEWLINE ? at : endOfLine(this.text, at)) + 1;
    this.isRowOver = true;
  }

  private endsLine(at: number): boolean {
    const { text } = this;
    return at >= text.length || text.charCodeAt(at) === NEWLINE || startsComment(text, at);
  }

  private skipBlanks(from: number): number {
    const { text } = this;
    let at = from;
    while (at < text.length && isBlank(text.charCodeAt(at)) && (this.delimiter !== '\t' || text[at] !== '\t'))
      at++;
    return at;
  }

  /** Returns -1 unless the quotes enclose a whole cell. Such a cell can hold delimiters and line breaks. */
  private findClosingQuote(start: number): number {
    const { text } = this;
    let closing = text.indexOf('"', start + 1);
    while (closing >= 0 && text.charCodeAt(closing + 1) === QUOTE) closing = text.indexOf('"', closing + 2);
    if (closing < 0) return -1;
    const next = this.skipBlanks(closing + 1);
    const isDelimited = this.delimiter === ' ' ? next > closing + 1 : text[next] === this.delimiter;
    return isDelimited || this.endsLine(next) ? closing : -1;
  }

  private findCellEnd(start: number): number {
    const { text, delimiterCode } = this;
    let at = start;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === delimiterCode || code === NEWLINE) break;
      // In a name such as `run #2`, the mark starts no comment.
      if (!isDigit(code) && startsComment(text, at) && (at === start || this.notation.starts(text, start)))
        break;
    }
    return at;
  }

  /** The blanks inside an expression such as `pi/2 - 1e-4` do not end it. */
  private findWordEnd(start: number): number {
    const { text } = this;
    let at = start;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === NEWLINE) break;
      if (!isBlank(code)) continue;
      if (!continuesExpression(text, at) && !matchAt(AWAITS_OPERAND, text, at)) break;
      at = this.skipBlanks(at) - 1;
    }
    return at;
  }
}
