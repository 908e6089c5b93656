import { excerpt, type Phrase, phrase } from '../../messages/phrase.ts';
import { type Dtype, dtypeNamed } from '../../numbers/dtypes.ts';

const WORDS = /[\p{L}\p{N}]/u;
/** Ascend C writes `data_type=DT_FLOAT16`, and pandas writes `dtype: float32`. */
const DTYPE = /\b(?:dtype|data_type)["']?\s*[=:]\s*["']?(?:DT_)?([\w.]{1,40})/gi;
/** A dtype belongs to the tensor only if it stands this near. */
const NEAR = 300;

/** Says what stands before `start` and after `end`, unless that is only punctuation. */
export function describeSkipped(text: string, start: number, end: number): Phrase[] {
  const sides = [
    ['text.skippedBefore', text.slice(0, start)],
    ['text.skippedAfter', text.slice(end)],
  ] as const;
  return sides.flatMap(([key, skipped]) =>
    WORDS.test(skipped) ? [phrase(key, { start: excerpt(skipped.trimStart()) })] : [],
  );
}

/** Returns the dtype that the lines next to the values name, if they name only one. */
export function findDtypeNear(text: string, start: number, end: number): Dtype | undefined {
  const before = text
    .slice(Math.max(0, start - NEAR), start)
    .split('\n')
    .slice(-2);
  const after = text.slice(end, end + NEAR).split('\n', 2);
  const names = [...[...before, ...after].join('\n').matchAll(DTYPE)].map(([, name]) => dtypeNamed(name));
  return new Set(names).size === 1 ? names[0] : undefined;
}
