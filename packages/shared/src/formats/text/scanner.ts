import { excerpt, type FirstKey, InputError, type Params } from '../../messages/phrase.ts';
import { HASH, matchAt, NEWLINE, SLASH, SPACE } from './characters.ts';

const LOOKALIKES: Record<string, string> = {
  '【': '[',
  '】': ']',
  '、': ',',
  '。': '.',
  '−': '-',
  '–': '-',
  '×': '*',
  '÷': '/',
  '“': '"',
  '”': '"',
  '‘': "'",
  '’': "'",
};

/**
 * Turns Chinese and typographic punctuation into ASCII, one character for one, so that column numbers stay
 * right. Unicode's NFKC is not used, because it would turn 10² into 102.
 */
export function normalise(text: string): string {
  return text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/g, ' ')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[【】、。−–×÷“”‘’]/g, (mark) => LOOKALIKES[mark]);
}

export type TextPosition = { line: number; column: number };

export function positionOf(text: string, at: number): TextPosition {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < at; end = text.indexOf('\n', end + 1)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: at - lineStart + 1 };
}

const BLANK = /\s|(?:#|\/\/).*/y;
const WORD = /[^\s,;[\]{}]{1,80}|./sy;

/** A scanner moves through a text, and creates errors that give their line and column. */
export class Scanner {
  at = 0;
  /** The listener gets each decimal literal and named constant, to see how numbers were printed. */
  onLiteral?: (literal: string) => void;
  /** A log can put a prefix before each line. This returns where the line's own text starts. */
  skipLinePrefix = (lineStart: number): number => lineStart;

  constructor(
    readonly text: string,
    readonly positionAt = (at: number): TextPosition => positionOf(text, at),
  ) {}

  get done(): boolean {
    return this.at >= this.text.length;
  }

  /** `pattern` must be sticky. */
  peek(pattern: RegExp): RegExpExecArray | null {
    return matchAt(pattern, this.text, this.at);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  skipBlank(): void {
    for (;;) {
      const code = this.text.charCodeAt(this.at);
      const isVisible = code > SPACE && code < 127 && code !== HASH && code !== SLASH;
      if (code === SPACE) this.at++;
      else if (code === NEWLINE) this.at = this.skipLinePrefix(this.at + 1);
      else if (isVisible || !this.take(BLANK)) return;
    }
  }

  /** The error includes the line, the column and the word at `at`. */
  error(key: FirstKey, at = this.at, params: Params = {}): InputError {
    return new InputError(key, {
      word: excerpt(matchAt(WORD, this.text, at)?.[0] ?? ''),
      ...this.positionAt(at),
      ...params,
    });
  }
}
