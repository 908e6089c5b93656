import { printRounded } from '@aclnn-playground/shared/numbers/print';

export type Range = [from: number, to: number];

/** Plotly's logarithmic axis has no zero and no negative numbers, and this one has. 10^floor is at position ±1. */
export type Scale = { kind: 'linear' } | { kind: 'log'; floor: number };

export function positionOn(scale: Scale, value: number): number {
  if (scale.kind === 'linear' || value === 0) return value;
  return Math.sign(value) * Math.max(0, Math.log10(Math.abs(value)) - scale.floor + 1);
}

export function fitScale(
  kind: Scale['kind'],
  { min, max, smallest }: { min: number; max: number; smallest: number },
): { scale: Scale; range: Range } {
  const scale: Scale =
    kind === 'log' && smallest < Infinity
      ? { kind, floor: Math.floor(Math.log10(smallest)) }
      : { kind: 'linear' };
  if (min > max) return { scale, range: [-1, 1] };
  const from = positionOn(scale, min);
  const to = positionOn(scale, max);
  const margin = to / 50 - from / 50 || Math.abs(from) / 10 || 1;
  return { scale, range: [from - margin, to + margin] };
}

const MAX_TICKS = 8;

/** A linear scale uses Plotly's own ticks. */
export function ticksOf(
  scale: Scale,
  [from, to]: Range,
  most = MAX_TICKS,
): { tickvals?: number[]; ticktext?: string[] } {
  if (scale.kind === 'linear') return {};
  const valueAt = (position: number): number =>
    Math.sign(position) * 10 ** (Math.abs(position) + scale.floor - 1);
  if (to - from < 2) {
    const tickvals = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => from + share * (to - from));
    const digits = Math.min(15, 3 + Math.max(0, -Math.floor(Math.log10(to - from))));
    return { tickvals, ticktext: tickvals.map((position) => printRounded(valueAt(position), digits)) };
  }
  const step = Math.ceil((to - from) / most);
  const tickvals: number[] = [];
  for (let position = Math.ceil(from); position <= to; position++) {
    const decade = Math.abs(position) + scale.floor - 1;
    const clearOfZero = from > 0 || to < 0 || Math.abs(position) >= step;
    if (position === 0 || (decade % step === 0 && clearOfZero)) tickvals.push(position);
  }
  return { tickvals, ticktext: tickvals.map((position) => printRounded(valueAt(position), 1)) };
}
