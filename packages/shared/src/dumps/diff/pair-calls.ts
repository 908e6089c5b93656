import { inputError } from '../../messages/any-phrase.ts';
import { InputError } from '../../messages/phrase.ts';
import { type Dump, stemOf } from '../read/dump.ts';
import type { DumpCall } from '../read/dump-call.ts';
import { type MsprobeCalls, unreadableCall } from '../read/msprobe-json.ts';
import { type Part, pairByKey, pairParts, type Side, type Sides } from '../read/parts.ts';
import type { Member } from '../read/python-json.ts';

export interface CallPair extends Partial<Sides<DumpCall>> {
  /** The calls are of these steps and ranks. Plain files have none. */
  parts: Partial<Sides<Part>>;
  /** Steps count from 0, and the calls of a part from 1. */
  step: number;
  number: number;
  /** The whole comparison has come this far before the pair, and after it. */
  share: readonly [from: number, to: number];
  /** Each dump is one plain tensor. */
  isOnly?: boolean;
}

/** msprobe's own comparison of MindSpore with PyTorch renames these prefixes. */
const PYTORCH_PREFIXES = new Map(
  Object.entries({ Mint: 'Torch', MintFunctional: 'Functional', Cell: 'Module' }),
);

function pairMsprobeCalls({ got, expected }: Partial<Sides<MsprobeCalls>>): Partial<Sides<Member>>[] {
  const calls = { got: got?.listed ?? [], expected: expected?.listed ?? [] };
  if (got?.framework === expected?.framework) return pairByKey(calls, ({ key: name }) => name);
  const rename = (name: string): string =>
    name.replace(/^\w+/, (prefix) => PYTORCH_PREFIXES.get(prefix) ?? prefix);
  const renamed = new Set(
    [...calls.got, ...calls.expected].flatMap(({ key: name }) => (rename(name) === name ? [] : rename(name))),
  );
  const isMindSpore = (side: Side): boolean => ({ got, expected })[side]?.framework === 'mindspore';
  // MindSpore has a Functional of its own, which gives way to MintFunctional.
  return pairByKey(calls, ({ key: name }, side) =>
    isMindSpore(side) && renamed.has(name) ? `\0${name}` : rename(name),
  );
}

async function* pairMsprobe(dumps: Sides<Dump>): AsyncGenerator<CallPair> {
  const steps = pairParts({ got: dumps.got.parts, expected: dumps.expected.parts });
  const all = steps.flatMap((ranks, step) => ranks.map((parts) => ({ parts, step })));
  for (const [index, { parts, step }] of all.entries()) {
    const shareOf = (at: number, count: number): CallPair['share'] => [
      (index + at / count) / all.length,
      (index + (at + 1) / count) / all.length,
    ];
    let lists: Partial<Sides<MsprobeCalls>>;
    try {
      lists = {
        got: parts.got && (await dumps.got.listCalls(parts.got)),
        expected: parts.expected && (await dumps.expected.listCalls(parts.expected)),
      };
    } catch (error) {
      if (!(error instanceof InputError) || all.length === 1) throw error;
      yield { got: unreadableCall(error.phrase), parts, step, number: 1, share: shareOf(0, 1) };
      continue;
    }
    const pairs = pairMsprobeCalls(lists);
    for (const [at, pair] of pairs.entries()) {
      const got = pair.got && (await lists.got?.read(pair.got));
      const expected = pair.expected && (await lists.expected?.read(pair.expected));
      yield { got, expected, parts, step, number: at + 1, share: shareOf(at, pairs.length) };
    }
  }
}

/** A file is named without its ending, so `a.pt` pairs with `a.npy`, unless a dump has both. */
function createFileNamer({ got, expected }: Sides<Dump>): (path: string) => string {
  const repeated = new Set<string>();
  for (const { files } of [got, expected]) {
    const seen = new Set<string>();
    for (const stem of files.map(stemOf)) (seen.has(stem) ? repeated : seen).add(stem);
  }
  return (path) => (repeated.has(stemOf(path)) ? path : stemOf(path));
}

/** A file that cannot be listed counts as one tensor, whose row then says why. */
async function listEntryNames(dump: Dump, path: string | undefined): Promise<string[]> {
  if (path === undefined) return [];
  return dump.listEntryNames(path).catch((error) => {
    if (error instanceof InputError && !dump.folder.isOneFile) return [''];
    throw error;
  });
}

async function* pairFiles(dumps: Sides<Dump>): AsyncGenerator<CallPair> {
  const { got, expected } = dumps;
  const areTwoFiles = got.folder.isOneFile && expected.folder.isOneFile;
  const nameOf = createFileNamer(dumps);
  const files = pairByKey({ got: got.files, expected: expected.files }, (path) =>
    areTwoFiles ? '' : nameOf(path),
  );
  let number = 0;
  for (const [index, paths] of files.entries()) {
    const names = {
      got: await listEntryNames(got, paths.got),
      expected: await listEntryNames(expected, paths.expected),
    };
    // A bare tensor has no name, so it pairs with a file's only one.
    const areOnly = names.got.length === 1 && names.expected.length === 1;
    const entries = pairByKey(names, (name) => (areOnly ? '' : name));
    const file = nameOf(paths.got ?? paths.expected ?? '');
    for (const [at, entry] of entries.entries()) {
      const own = entry.got || entry.expected;
      const name = (areTwoFiles && own) || [file, own].filter(Boolean).join('.');
      const callOf = (side: Side): DumpCall | undefined => {
        const source = { path: paths[side] ?? '', entry: entry[side] };
        return source.entry === undefined
          ? undefined
          : { name, kind: 'tensor', args: [], keywords: [], outputs: [{ kind: 'tensor', name, source }] };
      };
      const from = (index + at / entries.length) / files.length;
      const share = [from, from + 1 / entries.length / files.length] as const;
      yield {
        got: callOf('got'),
        expected: callOf('expected'),
        parts: {},
        step: 0,
        number: ++number,
        share,
        isOnly: areOnly && files.length === 1,
      };
    }
  }
}

/** Yields the calls in the order of `got`. A plain tensor is a call with one output and no input. */
export function pairCalls(dumps: Sides<Dump>): AsyncGenerator<CallPair> {
  const [first, second] = [dumps.got, dumps.expected].sort((a, b) => b.parts.length - a.parts.length);
  if (first.parts.length === 0) return pairFiles(dumps);
  if (second.parts.length === 0) throw inputError('dump.mixed', { msprobe: first.name, other: second.name });
  return pairMsprobe(dumps);
}
