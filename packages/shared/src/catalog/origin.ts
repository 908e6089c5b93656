import * as z from 'zod';
import { type Phrase, phrase } from '../messages/phrase.ts';
import { OVERFLOW_MODES, PRODUCT_IDS } from './products.ts';

export const TRUST_LEVELS = ['published', 'source', 'idealised'] as const;
/**
 * A simulated result matches published output (`published`), follows the kernel's source (`source`), or does
 * neither (`idealised`).
 */
export type Trust = (typeof TRUST_LEVELS)[number];

export const deviceProductSchema = z.enum([...PRODUCT_IDS, 'unknown']);

/** An origin says where a result came from. It is shown with the result and included in every export. */
export const originSchema = z.object({
  /** `stand-in` is the C library that the tests put in CANN's place. */
  kind: z.enum(['npu', 'simulated', 'stand-in', 'imported']),
  /** `device` is a device id, or the name of an imported file. */
  device: z.string(),
  product: deviceProductSchema,
  /** `host` names the machine that computed the result. A result of the browser, or an imported one, has none. */
  host: z.string().optional(),
  chip: z.string().optional(),
  cann: z.string().optional(),
  overflowMode: z.enum(OVERFLOW_MODES).optional(),
  trust: z.enum(TRUST_LEVELS).optional(),
  /** The simulator ran an operator that Huawei does not document for the product. */
  undocumented: z.boolean().optional(),
  /** `recorded` is the time of saving, in ISO 8601. Only a result from a saved file has it. */
  recorded: z.string().optional(),
});
export type Origin = z.infer<typeof originSchema>;

/** A file or a dump does not say which device wrote it. */
export const importedFrom = (name: string): Origin => ({
  kind: 'imported',
  device: name,
  product: 'unknown',
});

/** Returns a result or a report whose origin names the host. */
export const withHost = <Answer extends { origin?: Origin }>(answer: Answer, host: string): Answer => ({
  ...answer,
  origin: answer.origin && { ...answer.origin, host },
});

const describeHost = ({ host }: Origin): Phrase[] => (host ? [phrase('origin.host', { host })] : []);

/** Describes the whole origin in a few sentences. */
export function describeOrigin(origin: Origin): Phrase[] {
  const { device, product, chip = '?', cann = '?', overflowMode = 'unknown', recorded } = origin;
  const source = phrase(`origin.${origin.kind}`, { device, product, chip, cann, overflowMode });
  const date = recorded ? [phrase('origin.recorded', { date: recorded.slice(0, 10) })] : [];
  const chips =
    origin.kind === 'simulated' && product !== 'unknown' ? [phrase('origin.chips', { product })] : [];
  const mark = origin.undocumented ? [phrase('origin.undocumented')] : [];
  return [...date, source, ...chips, ...mark, ...describeHost(origin)];
}

/** An export names the device that was asked even when it gave no figures, and must not call them measured. */
export function describeAsked(origin: Origin): Phrase[] {
  const { kind, device, product } = origin;
  return [
    phrase(`asked.${kind === 'imported' ? 'npu' : kind}`, { device, product }),
    ...describeHost(origin),
  ];
}

export function printOrigin(origin: Origin, describe = describeOrigin): string {
  return describe(origin)
    .map(({ text }) => text)
    .join(' ');
}
