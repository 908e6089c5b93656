import { type Accuracy, bestFirst } from '../../analysis/accuracy.ts';
import { type Headline, writeHeadline } from '../../analysis/headline.ts';
import {
  judge,
  listUsualRequirements,
  printRequirement,
  type Requirement,
} from '../../analysis/requirements.ts';
import type { Verdict } from '../../analysis/verdicts.ts';
import type { Call } from '../../catalog/call.ts';
import type { Origin } from '../../catalog/origin.ts';
import { importedFrom } from '../../catalog/origin.ts';
import type { CallResult } from '../../device.ts';
import { FORMULA } from '../../formula/formula.ts';
import { runFormula } from '../../formula/run.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Phrase } from '../../messages/phrase.ts';
import { type PaceOptions, withinShare } from '../../pace.ts';
import { toDense } from '../../tensor/tensor.ts';
import { chooseWindows, indexInWhole, printWindow, spreadWindows } from '../calls/call-window.ts';
import type { KnownCall } from '../calls/known-call.ts';
import { judgeOwnResult, type OwnFault } from '../calls/own-fault.ts';
import { JUDGED_ELEMENTS, type ReadCall, readCall } from '../calls/read-call.ts';
import type { Dump } from '../read/dump.ts';

export interface Judged {
  origin: Origin;
  /** A large call is judged in blocks. The accuracy and the headline are then those of the worst, which is `window`. */
  accuracy: Accuracy;
  headline: Headline;
  window?: string;
  fault?: OwnFault;
  /** The phrase says which results could be neither passed nor failed. */
  unjudged?: Phrase;
  /** The phrase says that only a part of the output was judged. */
  sample?: Phrase;
  verdicts: [Requirement, Verdict][];
}

export interface CheckOptions extends PaceOptions {
  /** Each call is run again with this. Without it, the dumped outputs are judged. */
  run?(call: Call): Promise<CallResult>;
  requirements?: readonly Requirement[];
  /** Every block of a large call is judged, however long that takes. */
  isWhole?: boolean;
  /** A block has at most this many elements in each tensor. */
  blockSize?: number;
}

/** The first and the last block are among these, since a kernel's tiling mostly goes wrong at the end. */
const USUAL_BLOCKS = 4;

async function getOutput(dump: Dump, read: ReadCall, run: CheckOptions['run']) {
  if (!run) return { output: await read.readOutput(), origin: importedFrom(dump.name) };
  const runStep = async (step: Call) => ({ timings: {}, ...(await run(step)) });
  const { call } = read;
  const { outputs, origin } = await (call.operator === FORMULA ? runFormula(call, runStep) : run(call));
  return { output: toDense(outputs[0]), origin };
}

async function judgeBlock(dump: Dump, read: ReadCall, options: CheckOptions): Promise<Judged> {
  const { window, whole } = read;
  const { output, origin } = await getOutput(dump, read, options.run);
  const { assessment, fault } = await judgeOwnResult(read, output, origin, options);
  const [assessed] = assessment.outputs;
  const { notPrediction, undecided, unsampled } = assessed.summary;
  const count = notPrediction || undecided;
  function judgeBy(requirement: Requirement): [Requirement, Verdict] {
    const { offender, ...verdict } = judge(assessed, requirement);
    return [
      requirement,
      { ...verdict, offender: offender === undefined ? offender : indexInWhole(window, whole, offender) },
    ];
  }
  return {
    origin,
    accuracy: assessed.accuracy,
    headline: writeHeadline(assessment),
    window: printWindow(window, whole) || undefined,
    fault,
    unjudged: count
      ? phrase(notPrediction ? 'verdict.notPredicted' : 'verdict.undecided', { count })
      : undefined,
    sample: unsampled ? phrase('dumpCheck.sample') : undefined,
    verdicts: (options.requirements ?? listUsualRequirements(assessed)).map(judgeBy),
  };
}

/** Each requirement gets its worst verdict in any block. */
function mergeBlocks(blocks: readonly Judged[]): Judged {
  const worst =
    blocks.find(({ fault }) => fault) ??
    blocks.reduce((a, b) => (bestFirst(a.accuracy, b.accuracy) < 0 ? b : a));
  const verdicts = worst.verdicts.map((own) => {
    const all = blocks
      .flatMap((block) => block.verdicts)
      .filter(([requirement]) => printRequirement(requirement) === printRequirement(own[0]));
    return (
      all.find(([, { passes }]) => passes === false) ?? all.find(([, { passes }]) => passes === null) ?? own
    );
  });
  return {
    ...worst,
    verdicts,
    unjudged: blocks.find(({ unjudged }) => unjudged)?.unjudged,
    sample: blocks.find(({ sample }) => sample)?.sample,
  };
}

export async function judgeCall(dump: Dump, known: KnownCall, options: CheckOptions): Promise<Judged> {
  const { isWhole, blockSize = JUDGED_ELEMENTS } = options;
  const { shape } = known.output;
  const { output } = chooseWindows(known.call, shape, blockSize);
  const { elements, total } = spreadWindows(output, shape, isWhole ? Infinity : USUAL_BLOCKS);
  const blocks: Judged[] = [];
  for (const [index, element] of elements.entries()) {
    const share = withinShare(options, index / elements.length, (index + 1) / elements.length);
    blocks.push(
      await judgeBlock(dump, await readCall(dump, known, blockSize, element), { ...options, ...share }),
    );
  }
  const judged = mergeBlocks(blocks);
  return blocks.length < total
    ? { ...judged, sample: phrase('dumpCheck.blocks', { judged: blocks.length, total }) }
    : judged;
}
