import type { AnswerRange } from '@aclnn-playground/shared/jobs/sweep-answer-schema';
import { nameKind } from '@aclnn-playground/shared/jobs/sweep-headline';
import type { RangeKind } from '@aclnn-playground/shared/jobs/sweep-kinds';
import { shortenNumber } from '../../components/shorten-number.ts';
import { t, translate } from '../../locales/i18n.ts';
import { type Band, type BandKind, bandKey } from '../../plots/bands.ts';
import type { Palette } from '../../plots/palette.ts';

export const BAND_KINDS: Record<RangeKind, BandKind | undefined> = {
  inf: 'notFinite',
  nan: 'notFinite',
  saturated: 'notFinite',
  wrapped: 'notFinite',
  missed: 'notFinite',
  lostToZero: 'lostToZero',
  notPrediction: 'outsideDomain',
  undecided: 'outsideDomain',
  pole: 'outsideDomain',
  outsideDomain: 'outsideDomain',
  inputNonFinite: undefined,
  safe: undefined,
};

/** More labels for one target would crowd the plot. */
const LABELS_PER_TARGET = 2;
const END_LENGTH = 11;

/** The positions are those of the range's ends on the plot's axis. */
export interface PlacedRange extends AnswerRange {
  start: number;
  end: number;
}

const hasNoAnswer = ({ kind }: AnswerRange): boolean => kind === 'pole' || kind === 'outsideDomain';

function describeRange(ranges: readonly PlacedRange[], range: PlacedRange, name: string): string {
  const { kind, mixed, from, to } = range;
  const isState = !mixed && kind !== 'safe' && kind !== 'pole' && kind !== 'outsideDomain';
  const fault = isState ? t(`state.${kind}`) : translate(nameKind(range));
  const params = { name, fault, from: shortenNumber(from, END_LENGTH), to: shortenNumber(to, END_LENGTH) };
  if (ranges.length === 1) return t('band.throughout', params);
  if (range === ranges[0]) return t('band.upTo', params);
  if (range === ranges.at(-1)) return t('band.from', params);
  return t(from === to ? 'band.at' : 'band.between', params);
}

/** The targets share their true answers, so only the active one shades the inputs that have none. */
export function listBands(ranges: readonly PlacedRange[], name: string, isActive: boolean): Band[] {
  const labelled = ranges
    .filter((range) => range.kind !== 'safe' && BAND_KINDS[range.kind] !== 'outsideDomain')
    .sort((a, b) => b.count - a.count)
    .slice(0, LABELS_PER_TARGET);
  return ranges.flatMap((range) => {
    const kind = BAND_KINDS[range.kind];
    if (!kind || (hasNoAnswer(range) && !isActive)) return [];
    const label = labelled.includes(range) ? describeRange(ranges, range, name) : undefined;
    return [{ kind, from: range.start, to: range.end, label }];
  });
}

export function listBandKeys(ranges: readonly AnswerRange[], palette: Palette): string[] {
  const keys = ranges.flatMap(({ kind }) => {
    const band = BAND_KINDS[kind];
    const hasOwnName = ['notPrediction', 'undecided', 'missed', 'wrapped'].includes(kind);
    if (!band) return [];
    return bandKey(band, palette, hasOwnName ? translate(nameKind({ kind })) : t(`band.key.${band}`));
  });
  return [...new Set(keys)];
}
