import type { SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import { createKept } from './kept.ts';

export type Span = Pick<SweepRequest, 'from' | 'to' | 'log'>;

/** The Sweep view's fields, and the spans that were zoomed in from. */
export const useSpan = createKept<{ span: Span; quick: boolean; earlier: Span[] }>('span', {
  span: {},
  quick: false,
  earlier: [],
});

/** The fields as a link holds them. */
export function spanFields(): Record<string, string | undefined> {
  const { span, quick } = useSpan.getState();
  return { from: span.from, to: span.to, log: span.log ? '1' : undefined, sampled: quick ? '1' : undefined };
}

export function takeSpanFields(fields: Record<string, string | undefined>): void {
  if (Object.entries(spanFields()).every(([name, value]) => fields[name] === value)) return;
  const { from, to, log, sampled } = fields;
  useSpan.setState({ span: { from, to, log: log === '1' }, quick: sampled === '1', earlier: [] });
}
