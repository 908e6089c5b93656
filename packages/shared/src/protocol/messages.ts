import * as z from 'zod';
import { activitySchema, inventorySchema } from '../catalog/devices.ts';
import { failureSchema, phraseSchema } from '../catalog/failure.ts';
import { OPERATOR_IDS } from '../catalog/operators.ts';
import { originSchema } from '../catalog/origin.ts';
import { STAGES } from '../device.ts';
import { benchRequestSchema, probeRequestSchema, sweepRequestSchema } from '../jobs/schemas.ts';
import { MAX_RANK } from '../limits.ts';
import { firstIssue } from '../messages/first-issue.ts';
import { InputError } from '../messages/phrase.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import type { Tensor } from '../tensor/tensor.ts';

export const PROTOCOL_VERSION = 1;

const id = z.uint32();
const device = z.string().max(32);
const whole = z.int().nonnegative();

/** A tensor without its bytes, which follow in chunks. */
const tensorHeader = z.object({
  dtype: z.enum(DTYPES),
  shape: z.array(whole).max(MAX_RANK),
  strides: z.array(whole).max(MAX_RANK),
  offset: whole,
  byteLength: whole,
});
export type TensorHeader = z.infer<typeof tensorHeader>;

export function headerOf({ dtype, shape, strides, offset, bytes }: Tensor): TensorHeader {
  return { dtype, shape: [...shape], strides: [...strides], offset, byteLength: bytes.length };
}

const clientMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), protocol: z.int() }),
  z.object({
    type: z.literal('run'),
    id,
    device,
    operator: z.enum(OPERATOR_IDS),
    inplace: z.boolean(),
    outDtype: z.enum(DTYPES),
    input: tensorHeader,
  }),
  sweepRequestSchema.extend({ type: z.literal('sweep'), id, device }),
  benchRequestSchema.extend({ type: z.literal('bench'), id, device }),
  probeRequestSchema.extend({ type: z.literal('probe'), id, device }),
  z.object({ type: z.literal('cancel'), id }),
  z.object({ type: z.literal('ping') }),
]);
export type ClientMessage = z.infer<typeof clientMessage>;

const agentMessage = z.discriminatedUnion('type', [
  inventorySchema.extend({
    type: z.literal('welcome'),
    protocol: z.int(),
    heartbeatMs: z.number().optional(),
  }),
  z.object({ type: z.literal('pong'), activity: z.array(activitySchema) }),
  /** The report's form is that of the job. */
  z.object({ type: z.literal('progress'), id, report: z.unknown() }),
  z.object({ type: z.literal('finished'), id, report: z.unknown() }),
  z.object({ type: z.literal('queued'), id, ahead: whole }),
  z.object({ type: z.literal('timing'), id, stage: z.enum(STAGES), ms: z.number() }),
  z.object({
    type: z.literal('result'),
    id,
    output: tensorHeader,
    origin: originSchema,
    workspaceBytes: z.number().optional(),
    firstCall: z.boolean().optional(),
  }),
  /** `agentMs` runs from the input's last byte to the result's first. */
  z.object({ type: z.literal('done'), id, agentMs: z.number() }),
  z.object({ type: z.literal('failed'), id, failure: failureSchema }),
  /** About a message that belongs to no job. */
  z.object({ type: z.literal('error'), reason: phraseSchema }),
]);
export type AgentMessage = z.infer<typeof agentMessage>;

/** A message that failed its check. `id` is the job that it names, if it names one. */
export class MalformedMessage extends InputError {
  constructor(
    detail: string,
    readonly id?: number,
  ) {
    super('protocol.malformed', { detail });
  }
}

export function checked<Message>(schema: z.ZodType<Message>, json: unknown): Message {
  const { data, error } = schema.safeParse(json);
  if (error) throw new MalformedMessage(firstIssue(error), z.object({ id }).safeParse(json).data?.id);
  return data;
}

function decoder<Message>(schema: z.ZodType<Message>): (text: string) => Message {
  return (text) => {
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      throw new MalformedMessage('it is not JSON');
    }
    return checked(schema, json);
  };
}

export const decodeClientMessage = decoder(clientMessage);
export const decodeAgentMessage = decoder(agentMessage);
