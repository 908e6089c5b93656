import { excerpt, type FirstKey, InputError, type Phrase, phrase } from '../../messages/phrase.ts';
import type { Value } from '../../numbers/value.ts';
import { SPREADSHEET_ERROR } from './characters.ts';
import { Scanner } from './scanner.ts';
import { ValueList } from './value-list.ts';

/** A notation says how one value is written. Lists and tables are the same in every notation. */
export interface Notation {
  /** Says quickly whether a value may start here. */
  starts(text: string, at: number): boolean;
  /** Reads the commonest form quickly, and returns undefined where `read` must decide. */
  readPlain(text: string, start: number, end: number): number | undefined;
  read(scanner: Scanner): Value;
  /** Names the warning for a value that may have been meant in another way. */
  findDoubt(word: string, value: Value): FirstKey | undefined;
}

const MISSING = /^(?:n\/a|na|<na>|none|null|nil|nat|missing|err:\d+|--?|—|\?|缺失|空|无)$/i;

/** Programs and people write these in the place of a value that they do not have. */
export const isMissingMark = (word: string): boolean =>
  MISSING.test(word) || SPREADSHEET_ERROR.exec(word)?.[0] === word;

/** Says whether `cell` is one value or several, and nothing else. */
export function holdsOnlyValues(notation: Notation, cell: string): boolean {
  if (notation.readPlain(cell, 0, cell.length) !== undefined) return true;
  if (!notation.starts(cell, 0)) return false;
  const scanner = new Scanner(cell);
  try {
    for (; !scanner.done; scanner.take(/\s+/y)) notation.read(scanner);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A collector keeps the values that were read, and the first warning of each kind. */
export class ValueCollector {
  readonly values = new ValueList();
  private readonly doubts = new Map<FirstKey, Phrase>();

  constructor(private readonly notation: Notation) {}

  get warnings(): Phrase[] {
    return [...this.doubts.values()];
  }

  /** Returns false, and adds nothing, where `add` must decide. */
  addPlain(text: string, start: number, end: number): boolean {
    const value = this.notation.readPlain(text, start, end);
    if (value !== undefined) this.values.push(value);
    return value !== undefined;
  }

  add(scanner: Scanner): void {
    const start = scanner.at;
    const value = this.notation.read(scanner);
    this.values.push(value);
    const word = scanner.text.slice(start, scanner.at);
    const key = this.notation.findDoubt(word, value);
    if (key && !this.doubts.has(key))
      this.doubts.set(key, phrase(key, { word: excerpt(word), ...scanner.positionAt(start) }));
  }
}
