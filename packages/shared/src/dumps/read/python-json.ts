import type { ByteSource } from '../../formats/byte-source.ts';
import { MAX_DUMP_ENTRY_BYTES, MIB } from '../../limits.ts';
import { inputError } from '../../messages/any-phrase.ts';
import { excerpt, messageOf } from '../../messages/phrase.ts';
import { printBytes } from '../../numbers/print.ts';

// A model's dump.json can have gigabytes, so it is never parsed whole. One pass finds its members, and each is
// parsed when it is needed. No streaming parser takes the NaN and Infinity that Python writes.

/** A member's value lies between these bytes of the file. */
export interface Member {
  key: string;
  start: number;
  end: number;
}

const WINDOW_BYTES = MIB;
const KEPT_WINDOWS = 8;
const MAX_KEY_BYTES = 4096;
const [QUOTE, BACKSLASH, COLON, COMMA, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Array.from(
  '"\\:,{}[]',
  (character) => character.charCodeAt(0),
);

/** Strings are matched too, so that the words in them stay. */
const STRING_OR_WORD = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|Infinity/g;
const NAN_MARK = '\0NaN';
const REPLACEMENTS = new Map([
  ['NaN', JSON.stringify(NAN_MARK)],
  ['Infinity', '1e999'],
]);

const decoder = new TextDecoder();

/** A scanner finds the members of the outermost object, and those of its member `inner`. */
class MemberScanner {
  readonly outer: Member[] = [];
  readonly inner: Member[] = [];
  depth = 0;
  private isInString = false;
  private isEscaped = false;
  /** These are the bytes of the last string, as far as it can be a key. */
  private text: number[] = [];
  /** The index is the depth of the member whose value is being passed. */
  private readonly open: (Member | undefined)[] = [];

  constructor(private readonly innerKey?: string) {}

  scan(bytes: Uint8Array, offset: number): void {
    for (let i = 0; i < bytes.length; i++) {
      const byte = bytes[i];
      if (this.isInString) this.passString(byte);
      else if (byte === QUOTE) {
        this.isInString = true;
        if (this.depth <= 2) this.text = [];
      } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) this.depth++;
      else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) this.endMember(this.depth--, offset + i);
      else if (byte === COMMA) this.endMember(this.depth, offset + i);
      else if (byte === COLON && this.depth <= 2) this.startMember(offset + i + 1);
    }
  }

  private passString(byte: number): void {
    this.isInString = this.isEscaped || byte !== QUOTE;
    this.isEscaped = !this.isEscaped && byte === BACKSLASH;
    if (this.isInString && this.depth <= 2 && this.text.length < MAX_KEY_BYTES) this.text.push(byte);
  }

  private startMember(start: number): void {
    if (this.depth < 1 || (this.depth === 2 && this.open[1]?.key !== this.innerKey)) return;
    const key = decoder
      .decode(Uint8Array.from(this.text))
      .replace(/\\(u[\da-f]{4}|["\\/bfnrt])/gi, unescapeCharacter);
    this.open[this.depth] = { key, start, end: start };
  }

  private endMember(depth: number, end: number): void {
    const member = (depth === 1 || depth === 2) && this.open[depth];
    if (!member) return;
    member.end = end;
    (depth === 1 ? this.outer : this.inner).push(member);
    this.open[depth] = undefined;
  }
}

function unescapeCharacter(sequence: string): string {
  return /^\\[A-Z]/.test(sequence) ? sequence : JSON.parse(`"${sequence}"`);
}

export interface PythonJson {
  outer: Member[];
  inner: Member[];
  /** The file ends inside its object, so only the members before that are listed. */
  isCutShort: boolean;
  /** A NaN in the value stays marked until `readNumber` gets it. */
  read(member: Member): Promise<unknown>;
}

/** `name` is the file's name in a message. */
export async function openPythonJson(file: ByteSource, name: string, innerKey?: string): Promise<PythonJson> {
  const windows = new Map<number, Promise<Uint8Array>>();
  function readWindow(index: number): Promise<Uint8Array> {
    const window =
      windows.get(index) ??
      file.read(index * WINDOW_BYTES, Math.min(WINDOW_BYTES, file.size - index * WINDOW_BYTES));
    windows.set(index, window);
    for (const oldest of windows.keys()) if (windows.size > KEPT_WINDOWS) windows.delete(oldest);
    return window;
  }

  async function read({ key, start, end }: Member): Promise<unknown> {
    const place = `${name}: ${excerpt(key)}`;
    if (end - start > MAX_DUMP_ENTRY_BYTES)
      throw inputError('json.tooLarge', { name: place, max: printBytes(MAX_DUMP_ENTRY_BYTES) });
    const bytes = new Uint8Array(end - start);
    for (let at = start; at < end; at += WINDOW_BYTES - (at % WINDOW_BYTES)) {
      const window = await readWindow(Math.floor(at / WINDOW_BYTES));
      bytes.set(window.subarray(at % WINDOW_BYTES, (at % WINDOW_BYTES) + end - at), at - start);
    }
    const text = decoder.decode(bytes);
    try {
      const hasWords = /NaN|Infinity/.test(text);
      return JSON.parse(
        hasWords ? text.replace(STRING_OR_WORD, (found) => REPLACEMENTS.get(found) ?? found) : text,
      );
    } catch (error) {
      throw inputError('json.syntax', { name: place, detail: messageOf(error) });
    }
  }

  const scanner = new MemberScanner(innerKey);
  for (let index = 0; index * WINDOW_BYTES < file.size; index++)
    scanner.scan(await readWindow(index), index * WINDOW_BYTES);
  return { outer: scanner.outer, inner: scanner.inner, isCutShort: scanner.depth !== 0, read };
}

export function readNumber(value: unknown): number | null {
  if (value === NAN_MARK) return Number.NaN;
  return typeof value === 'number' ? value : null;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
