import type { Requirement } from '../../analysis/requirements.ts';
import type { Verdict } from '../../analysis/verdicts.ts';
import { listSlabs, readSlab, type StoredTensor, slabSizeFor } from '../../formats/stored-tensor.ts';
import { inputError } from '../../messages/any-phrase.ts';
import { InputError, type Phrase } from '../../messages/phrase.ts';
import { type Dtype, isComplex, needsBigInt } from '../../numbers/dtypes.ts';
import { type Shape, sameShape, sizeOf } from '../../tensor/shape.ts';
import { type Dense, rowMajor } from '../../tensor/tensor.ts';
import { type Difference, type MsprobeMetrics, type NonFiniteCounts, PairMeter } from '../pair-meter.ts';
import { type Dump, type OpenedTensor, placeError } from '../read/dump.ts';
import type { DumpTensor, DumpValue } from '../read/dump-call.ts';
import { SIDES, type Side, type Sides } from '../read/parts.ts';
import { PairJudge } from './pair-judge.ts';
import { estimateDifference } from './statistics.ts';

/**
 * `compared` means element by element, and `statistics` that a side has no elements. `scalar` is an argument that
 * is no tensor. The others could not be compared.
 */
export type RowStatus =
  'compared' | 'statistics' | 'scalar' | 'onlyGot' | 'onlyExpected' | 'otherShape' | 'unreadable';

/** A row compares one input or one output of a call. */
export interface DiffRow extends Partial<Sides<DumpValue>> {
  name: string;
  role: 'input' | 'output';
  status: RowStatus;
  problem?: Phrase;
  /** An unreadable row has this too, if its statistics are known. */
  difference?: Difference;
  figures?: { counts: Sides<NonFiniteCounts>; relativeL2: number | null; metrics: MsprobeMetrics };
  /** There is an entry for each requirement that was asked for. */
  verdicts?: (Verdict | undefined)[];
}

export interface RowContext {
  dumps: Sides<Dump>;
  requirements: readonly Requirement[];
  /** The slabs of all rows are read into these, because fresh memory takes as long as the reading. */
  spares: Sides<Uint8Array>;
  /** This is called after each slab with the row's finished share, and can pause or cancel the work. */
  onSlab(done: number): Promise<void>;
}

export const dtypeOf = (value?: DumpValue): Dtype | undefined =>
  value?.kind === 'tensor' ? value.dtype : undefined;
export const shapeOf = (value?: DumpValue): Shape | undefined =>
  value?.kind === 'tensor' ? value.shape : undefined;

/** Raw files and lists have no shape, so they take their partner's. */
function fitFlat(stored: StoredTensor, { source }: DumpTensor, shape: Shape): StoredTensor {
  const hasNoShape = source && 'path' in source && /\.(bin|raw|csv|tsv|txt)$/i.test(source.path);
  const fits =
    hasNoShape && stored.shape.length === 1 && stored.strides[0] === 1 && sizeOf(shape) === stored.shape[0];
  return fits ? { ...stored, ...rowMajor(shape), offset: stored.offset } : stored;
}

/** Both dumps often have a file of the same name, so an error says whose it is. */
function inDump<Result>({ name, folder }: Dump, work: Promise<Result>): Promise<Result> {
  return work.catch((error) => {
    if (!(error instanceof InputError) || folder.isOneFile) throw error;
    throw placeError(error, name);
  });
}

export async function openPair(dumps: Sides<Dump>, tensors: Sides<DumpTensor>): Promise<Sides<OpenedTensor>> {
  // A browser's reads are slow to start, so both sides start at once. An error of `got` still comes first.
  const opening = SIDES.map((side) => inDump(dumps[side], dumps[side].openTensor(tensors[side])));
  await Promise.allSettled(opening);
  const [got, expected] = await Promise.all(opening);
  const stored = fitFlat(got.stored, tensors.got, expected.stored.shape);
  return {
    got: { ...got, stored },
    expected: { ...expected, stored: fitFlat(expected.stored, tensors.expected, stored.shape) },
  };
}

interface SlabOptions {
  from?: number;
  most?: number;
  spares?: Sides<Uint8Array>;
}

/** Yields both tensors in slabs, each with the index of its first element. `spares` are overwritten by each. */
export async function* readSlabPairs(
  dumps: Sides<Dump>,
  { got, expected }: Sides<OpenedTensor>,
  { from = 0, most = slabSizeFor(got.stored, expected.stored), spares }: SlabOptions = {},
): AsyncGenerator<Sides<Dense> & { first: number }> {
  for (const slab of listSlabs(got.stored.shape, most, from))
    yield {
      first: slab.first,
      got: await inDump(dumps.got, readSlab(got.stored, slab, spares?.got)),
      expected: await inDump(dumps.expected, readSlab(expected.stored, slab, spares?.expected)),
    };
}

type Compared = Omit<DiffRow, 'name' | 'role'>;

async function compareElements(tensors: Sides<DumpTensor>, context: RowContext): Promise<Compared> {
  const { dumps, requirements, spares, onSlab } = context;
  const opened = await openPair(dumps, tensors);
  const describe = (side: Side): DumpTensor => ({
    ...tensors[side],
    dtype: opened[side].dtype,
    shape: opened[side].stored.shape,
  });
  const values = { got: describe('got'), expected: describe('expected') };
  const dtypes = { got: opened.got.dtype, expected: opened.expected.dtype };
  const { shape } = opened.got.stored;
  if (!sameShape(shape, opened.expected.stored.shape)) return { ...values, status: 'otherShape' };
  if (isComplex(dtypes.got) !== isComplex(dtypes.expected)) throw inputError('dump.complexAndReal', dtypes);

  const count = sizeOf(shape);
  const meter = new PairMeter(dtypes, count);
  const judge = requirements.length > 0 ? new PairJudge(dtypes, requirements) : undefined;
  // Doubles cannot tell all int64 values apart.
  const hasBigInts = needsBigInt(dtypes.got) && needsBigInt(dtypes.expected);
  let least = 0;
  for await (const slabs of readSlabPairs(dumps, opened, { spares })) {
    meter.add(slabs, slabs.first);
    judge?.add(slabs, slabs.first);
    if (hasBigInts && slabs.got.bytes.some((byte, i) => byte !== slabs.expected.bytes[i])) least = 2 ** -63;
    await onSlab(slabs.first / count);
  }
  const { counts, relativeL2, metrics, ...difference } = meter.finish();
  return {
    ...values,
    status: 'compared',
    difference: { ...difference, distance: Math.max(least, difference.distance) },
    figures: { counts, relativeL2, metrics },
    verdicts: judge?.verdicts(),
  };
}

function compareStatistics({ got, expected }: Sides<DumpTensor>): Compared {
  if (got.shape && expected.shape && !sameShape(got.shape, expected.shape)) return { status: 'otherShape' };
  const statistics = got.statistics &&
    expected.statistics && { got: got.statistics, expected: expected.statistics };
  return { status: 'statistics', difference: statistics && estimateDifference(statistics, got.shape) };
}

async function compareValues(
  { got, expected }: Partial<Sides<DumpValue>>,
  context: RowContext,
): Promise<Compared> {
  if (!got || !expected) return { status: got ? 'onlyGot' : 'onlyExpected' };
  if (got.kind === 'scalar' || expected.kind === 'scalar')
    return { status: got.kind === expected.kind ? 'scalar' : 'otherShape' };
  if (!got.source || !expected.source) return compareStatistics({ got, expected });
  try {
    return await compareElements({ got, expected }, context);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...compareStatistics({ got, expected }), status: 'unreadable', problem: error.phrase };
  }
}

/** A file that cannot be read spoils only its own row. */
export async function compareRow(
  values: Partial<Sides<DumpValue>>,
  role: DiffRow['role'],
  context: RowContext,
): Promise<DiffRow> {
  const { name = '' } = values.got ?? values.expected ?? {};
  return { name, role, ...values, ...(await compareValues(values, context)) };
}
