import * as z from 'zod';
import { type Phrase, phrase } from '../messages/phrase.ts';
import { OVERFLOW_MODES, PRODUCT_IDS } from './products.ts';

export const TRUST_LEVELS = ['published', 'source', 'idealised'] as const;
/** How far a simulated result can be trusted: matches published output, follows the source, or neither. */
export type Trust = (typeof TRUST_LEVELS)[number];

export const deviceProductSchema = z.enum([...PRODUCT_IDS, 'unknown']);

/** Where a result came from. It travels with the result to the screen and into every export. */
export const originSchema = z.object({
  /** `stand-in` is the C library that the tests put in CANN's place. */
  kind: z.enum(['npu', 'simulated', 'stand-in', 'imported']),
  /** A device id, or the name of an imported file. */
  device: z.string(),
  product: deviceProductSchema,
  chip: z.string().optional(),
  cann: z.string().optional(),
  overflowMode: z.enum(OVERFLOW_MODES).optional(),
  trust: z.enum(TRUST_LEVELS).optional(),
  /** Set on results out of a saved file: when it was saved, in ISO 8601. */
  recorded: z.string().optional(),
});
export type Origin = z.infer<typeof originSchema>;

/** The origin in full, as one or two sentences. */
export function describeOrigin(origin: Origin): Phrase[] {
  const { device, product, chip = '?', cann = '?', overflowMode = 'unknown', recorded } = origin;
  const source = phrase(`origin.${origin.kind}`, { device, product, chip, cann, overflowMode });
  return recorded ? [phrase('origin.recorded', { date: recorded.slice(0, 10) }), source] : [source];
}

export function printOrigin(origin: Origin): string {
  return describeOrigin(origin)
    .map(({ text }) => text)
    .join(' ');
}
