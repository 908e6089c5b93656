// The loops that visit every character of a long text compare codes, which is much faster than a pattern.

export const TAB = 9;
export const NEWLINE = 10;
export const SPACE = 32;
export const QUOTE = 34;
export const HASH = 35;
export const PLUS = 43;
export const MINUS = 45;
export const POINT = 46;
export const SLASH = 47;
export const ZERO = 48;

export const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;

export const isBlank = (code: number): boolean => code === SPACE || code === TAB;

export function endOfLine(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

export const startOfLine = (text: string, at: number): number =>
  at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;

/** This is many times faster than a pattern on a long text that has none of the marks. */
export const includesAny = (text: string, marks: string): boolean =>
  [...marks].some((mark) => text.includes(mark));

/** `pattern` must be sticky or global. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** A spreadsheet's errors, in any language, look like `#N/A`, `#DIV/0!` and `####`. */
export const SPREADSHEET_ERROR = /#[¡¿]?\p{Lu}[\p{Lu}/0]+[!?]?|###+/u;
const COMMENT = new RegExp(
  `(?<=^|\\s)(?:(?!(?:${SPREADSHEET_ERROR.source})(?:[,;\\t\\n]| +[-\\d]|$))#|//)`,
  'uy',
);

export function startsComment(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return (code === HASH || code === SLASH) && matchAt(COMMENT, text, at) !== null;
}
