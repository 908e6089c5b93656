import { excerpt } from '../../messages/phrase.ts';
import { type Dtype, dtypeNamed } from '../../numbers/dtypes.ts';
import { startOfLine } from './characters.ts';
import { Scanner } from './scanner.ts';

// Text is never run. Code around a tensor is skipped only if it leaves the values and the shape alone.

const MOVE =
  /\.(?:(?:npu|cuda|cpu|contiguous|detach|clone|numpy|tolist|requires_grad_)\([^()]*\)|to\((?:device=)?(?:["'](?:npu|cuda|cpu)[:\d]*["']|device)\))/y;
const CAST = /\.(?:(half|float|double|bfloat16|long)\(\)|(?:to|astype|type)\((?:dtype=)?([\w.]+)\))/y;
const anyOf = (flags: string, ...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

/** A method, a subscript or an operator follows. A dash before a word only separates the parts of a log's line. */
const CHANGE_AFTER = anyOf(
  'y',
  /\.[a-z_]\w*\(.*|\.m?T\b|\[.*/,
  / *\.?(?:\*\*?|\/|@|\^|%) *[\w(.].*/,
  /(?: +[-+] +|[-+] *)(?:[\d(.]|(?:np|torch|math)\.).*| \+ \w.*/,
);
/** An operator or a function comes before. */
const CHANGE_BEFORE = anyOf(
  '',
  /[\w.]+ *(?:\*\*?|\/|@) *$/,
  /(?<=^|[\n=(] *)[\d.]+ *[-+] *$|(?<=^|[\s=(])-\(*$|(?<==) *- +$/,
  /(?<![\w.])(?!(?:\w+\.)*(?:from_numpy|Parameter|p?print|repr|str|info|debug|warning|log_\w+)\()[a-z][\w.]*\((?:\w+=)?$/,
  /\bF\.\w+\($/,
);

/** Refuses code that would change the tensor between `start` and `end`. Returns the dtype that it is cast to. */
export function readCodeAround(text: string, start: number, end: number): Dtype | undefined {
  const scanner = new Scanner(text);
  const refuse = (at: number, code: string): Error => scanner.error('text.code', at, { word: excerpt(code) });
  const before = CHANGE_BEFORE.exec(text.slice(Math.max(0, start - 80), start))?.[0];
  if (before) throw refuse(start - before.length, before);

  let dtype: Dtype | undefined;
  for (scanner.at = end; ; ) {
    if (scanner.take(MOVE) || scanner.take(/\)/y)) continue;
    const cast = dtype ? null : scanner.peek(CAST);
    const named = cast && dtypeNamed(cast[1] ?? cast[2]);
    if (!cast || !named) break;
    dtype = named;
    scanner.at += cast[0].length;
  }
  // In MATLAB, an apostrophe transposes.
  const transposes = text[scanner.at] === "'" && !text.slice(startOfLine(text, start), start).includes("'");
  const after = transposes ? "'" : scanner.peek(CHANGE_AFTER)?.[0];
  if (after) throw refuse(scanner.at, after);
  return dtype;
}
