import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { t } from '../../locales/i18n.ts';
import type { Band, BandKind } from '../../plots/bands.ts';
import type { CurveData } from '../../workers/curve-data.ts';
import type { FaultRange } from '../../workers/fault-ranges.ts';
import { positionOn } from '../../workers/scale.ts';

const BAND_KINDS: Record<FaultRange['kind'], BandKind> = {
  inf: 'notFinite',
  nan: 'notFinite',
  saturated: 'notFinite',
  wrapped: 'notFinite',
  lostToZero: 'lostToZero',
  alike: 'outsideDomain',
};

const MARGINS_PER_AXIS = 52;
/** More labels for one target would cover its curve. */
const LABELS_PER_TARGET = 2;

function describeRange(
  { kind, from, to, endsAtEdge }: FaultRange,
  name: string,
  hasStart: boolean,
  hasEnd: boolean,
): string {
  const params = { name, fault: t(`state.${kind}`), from: printRounded(from, 4), to: printRounded(to, 4) };
  if (hasStart && hasEnd) return t(params.from === params.to ? 'band.at' : 'band.between', params);
  if (hasStart) return t('band.from', params);
  if (!hasEnd) return t('band.throughout', params);
  return t(endsAtEdge ? 'band.below' : 'band.upTo', params);
}

/** Shades the inputs whose results are not ordinary numbers. `names` has a short name for each target. */
export function listBands(
  { series, x, range: [low, high] }: CurveData,
  names: string[],
  active: number,
): Band[] {
  // An edge in the margin of the axis lies beyond the inputs, so a label does not name it.
  const margin = (high - low) / MARGINS_PER_AXIS;
  return series.flatMap(({ target, faults }) =>
    faults
      // Most targets share their true answers, so one grey band is enough.
      .filter(({ kind }) => kind !== 'alike' || target === active)
      .map((range) => ({ range, from: positionOn(x, range.from), to: positionOn(x, range.to) }))
      .filter(({ from, to }) => from <= high && to >= low)
      .sort(
        (a, b) => Math.min(high, b.to) - Math.max(low, b.from) - Math.min(high, a.to) + Math.max(low, a.from),
      )
      .map(({ range, from, to }, rank) => {
        const isLabelled = range.kind !== 'alike' && rank < LABELS_PER_TARGET;
        const label = isLabelled
          ? describeRange(range, names[target], from > low + margin, to < high - margin)
          : undefined;
        return { kind: BAND_KINDS[range.kind], from, to, label };
      }),
  );
}
