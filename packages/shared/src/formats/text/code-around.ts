import { excerpt } from '../../messages/phrase.ts';
import { type Dtype, dtypeNamed } from '../../numbers/dtypes.ts';
import { Scanner } from './scanner.ts';

// Text is never run. Code around a tensor is skipped only if it leaves the values and the shape alone.

const MOVE =
  /\.(?:(?:npu|cuda|cpu|contiguous|detach|clone|numpy|tolist|requires_grad_)\([^()]*\)|to\((?:device=)?(?:["'](?:npu|cuda|cpu)[:\d]*["']|device)\))/y;
const CAST = /\.(?:(half|float|double|bfloat16|long)\(\)|(?:to|astype|type)\((?:dtype=)?([\w.]+)\))/y;
const CHANGE_AFTER =
  /\.[a-z_]\w*\(.*|\.m?T\b|\[.*| *(?:\*\*?|\/|@|\^|[-+](?= |(?<=\S.))) *[\d(.].*| *[*/@] *\w.*/y;
const CHANGE_BEFORE =
  /(?:[\w.]+ *[*/@]|[\d.]+ *\+) *$|(?<=^|[\s=(])-$|\b(?:torch|torch_npu|np|numpy|jnp|tf|F|ops)\.(?!from_numpy|nn\.Parameter)[\w.]+\($/;

/** Refuses code that would change the tensor between `start` and `end`. Returns the dtype that it is cast to. */
export function readCodeAround(text: string, start: number, end: number): Dtype | undefined {
  const scanner = new Scanner(text);
  const refuse = (at: number, code: string): Error => scanner.error('text.code', at, { word: excerpt(code) });
  const before = CHANGE_BEFORE.exec(text.slice(Math.max(0, start - 80), start))?.[0];
  if (before) throw refuse(start - before.length, before);

  let dtype: Dtype | undefined;
  for (scanner.at = end; ; ) {
    if (scanner.take(MOVE)) continue;
    const cast = dtype ? null : scanner.peek(CAST);
    const named = cast && dtypeNamed(cast[1] ?? cast[2]);
    if (!cast || !named) break;
    dtype = named;
    scanner.at += cast[0].length;
  }
  const after = scanner.peek(CHANGE_AFTER)?.[0];
  if (after) throw refuse(scanner.at, after);
  return dtype;
}
