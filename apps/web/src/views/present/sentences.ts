import { printDigits } from '@aclnn-playground/shared/analysis/digits';
import { bytesOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { printCount, t } from '../../locales/i18n.ts';
import {
  type ComputationFigures,
  choosesAny,
  type MatmulFigures,
  MODEL_SLIDES,
  type ModelFigures,
  type PrecisionFigures,
  type Talk,
} from '../../state/formats/talk-versions.ts';
import { nameComputation, namePrecision } from './names.ts';

// These functions put a talk's figures into words.

/** A precision is enough if it loses at most one right answer for this many images. */
const IMAGES_FOR_A_LOSS = 200;

const listNames = (names: readonly string[]): string =>
  [names.slice(0, -1).join(t('talk.comma')), names.at(-1)].filter(Boolean).join(t('talk.and'));

export const printAccuracy = ({ images }: ModelFigures, { correct }: PrecisionFigures): string =>
  `${((100 * correct) / images).toFixed(1)}%`;

/** A time of 0 is below what the device's clock can tell. */
export function printImageRate({ images }: ModelFigures, { speed }: PrecisionFigures): string | undefined {
  return speed?.deviceMs ? printCount(Number(((1e3 * images) / speed.deviceMs).toPrecision(2))) : undefined;
}

/** Says, for some of the model's precisions, where the arithmetic is not simply theirs. */
export function listRoundings({ narrowsFloat32, precisions }: ModelFigures, rows = precisions): string[] {
  const narrowed = narrowsFloat32 && rows.some(({ precision }) => precision === 'float32');
  const rounded = (['cpu', 'device'] as const).flatMap((who) => {
    const formats = rows.filter(({ rounder }) => rounder === who).map(({ precision }) => precision);
    if (formats.length === 0) return [];
    return t(`talk.rounder.${who}`, {
      names: listNames(formats.map(namePrecision)),
      formats: listNames(formats),
    });
  });
  return [
    ...(narrowed ? [t('talk.narrowsFloat32')] : []),
    ...rounded,
    ...(rounded.length > 0 ? [t('talk.widened')] : []),
  ];
}

function compare({ images, precisions: [widest] }: ModelFigures, row: PrecisionFigures) {
  return {
    images,
    name: namePrecision(row.precision),
    widest: namePrecision(widest.precision),
    times: printRounded(widest.bytes / row.bytes, 2),
    correct: row.correct,
    before: widest.correct,
    count: widest.correct - row.correct,
  };
}

/** Sets what the narrowest precision saves against what it costs. */
export function describeTrade(model: ModelFigures): string {
  const figures = compare(model, model.precisions[model.precisions.length - 1]);
  return t(figures.count > 0 ? 'talk.trade' : 'talk.freeTrade', figures);
}

export const printShareOfPeak = (teraflops: number, peak: number): string =>
  ((100 * teraflops) / peak).toLocaleString('en', { maximumSignificantDigits: 2 });

export function describeMatmul({ origin }: Talk, rates: readonly MatmulFigures[]): string {
  const [{ dtype, teraflops, peak }] = rates.toSorted((a, b) => b.teraflops - a.teraflops);
  const rate = t('talk.teraflops', { rate: printRounded(teraflops) });
  if (origin.kind !== 'npu') return t('talk.standInSpeed', { rate });
  if (!peak) return t('talk.matmul', { dtype, rate });
  return t('talk.matmulOfPeak', { dtype, rate, percent: printShareOfPeak(teraflops, peak) });
}

function concludeModel(model: ModelFigures): string[] {
  const [widest, ...others] = model.precisions;
  // Of two equally small precisions, the more accurate one counts.
  const bySize = others.toSorted((a, b) => a.bytes - b.bytes || b.correct - a.correct);
  const allowed = Math.floor(model.images / IMAGES_FOR_A_LOSS);
  const enough = bySize.find(({ correct }) => widest.correct - correct <= allowed) ?? widest;
  const unchanged = bySize.find(({ changed }) => changed === 0);
  const [tooSmall] = others.filter(({ bytes }) => bytes < enough.bytes).sort((a, b) => b.correct - a.correct);
  const figures = { ...compare(model, enough), allowed };
  return [
    t(enough === widest ? 'talk.needsWidest' : 'talk.enough', figures),
    enough !== widest && t('talk.saves', figures),
    tooSmall && t('talk.tooSmall', { ...compare(model, tooSmall), allowed }),
    unchanged && unchanged !== enough && t('talk.unchanged', compare(model, unchanged)),
  ].filter((sentence) => typeof sentence === 'string');
}

function concludeImageRate(model: ModelFigures): string[] {
  // The other rows are float16 again, with other weights.
  const timed = model.precisions.filter(({ rounder, speed }) => rounder === 'none' && speed?.deviceMs);
  const [fastest] = timed.toSorted((a, b) => (a.speed?.deviceMs ?? 0) - (b.speed?.deviceMs ?? 0));
  return fastest
    ? [t('talk.fastest', { name: fastest.precision, rate: printImageRate(model, fastest) ?? '' })]
    : [];
}

function concludeComputation(figures: ComputationFigures): string[] {
  const operator = nameComputation(figures);
  const judged = figures.digits.filter(({ headline }) => headline);
  const wrong = judged.filter(({ headline }) => headline?.tone === 'wrong');
  const [smallest] = judged
    .filter((one) => !wrong.includes(one))
    .sort((a, b) => bytesOf(a.dtype) - bytesOf(b.dtype));
  if (!smallest) return wrong.length > 0 ? [t('talk.alwaysWrong', { operator })] : [];
  const kept = { operator, dtype: smallest.dtype, digits: printDigits(smallest.typical) };
  if (wrong.length === 0) return [t('talk.neverWrong', kept)];
  return [t('talk.sometimesWrong', { ...kept, wrong: listNames(wrong.map(({ dtype }) => dtype)) })];
}

/** Draws on the slides that the talk shows, and on no others. The first sentence is the main one. */
export function conclude(talk: Talk): string[] {
  const model = choosesAny(talk, MODEL_SLIDES) && talk.figures.model;
  const matmul = talk.slides.includes('matmul') && talk.figures.matmul;
  const computation = talk.slides.includes('answer') && talk.figures.computation;
  // The stand-in's speed is a CPU's, so nothing follows from it.
  const isNpu = talk.origin.kind === 'npu';
  return [
    ...(model ? concludeModel(model) : []),
    ...(model && isNpu ? concludeImageRate(model) : []),
    ...(matmul && isNpu ? [t('talk.sentence', { text: describeMatmul(talk, matmul) })] : []),
    ...(computation ? concludeComputation(computation) : []),
  ];
}
