import * as z from 'zod';
import { deviceProductSchema } from '../catalog/origin.ts';
import { STAGES } from '../device.ts';
import {
  BENCH_FIELDS,
  GROWTH_FIELDS,
  JOB_SCHEMAS,
  probeRequestSchema,
  SWEEP_FIELDS,
} from '../jobs/schemas.ts';
import { attributesSchema, withSignature } from '../jobs/signature.ts';
import { MAX_CALL_TENSORS } from '../limits.ts';
import { firstIssue } from '../messages/first-issue.ts';
import { InputError } from '../messages/phrase.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import { originV1 } from '../released/v1.ts';
import { AGENT_MESSAGES_V1, CLIENT_MESSAGES_V1, deviceInfoV1, tensorHeaderV1 } from './v1.ts';

// These schemas are version 1's messages, extended by the features of this release. Everything else stays
// frozen, so a new kind of failure or origin does not compile until the code handles older peers.

export const PROTOCOL_VERSION = 1;

const { id, device } = CLIENT_MESSAGES_V1.run.shape;
const features = z.array(z.string()).optional();
const dtype = z.enum(DTYPES);
const tensorHeader = tensorHeaderV1.extend({ dtype });

const clientMessage = z.discriminatedUnion('type', [
  CLIENT_MESSAGES_V1.hello.extend({ features }),
  CLIENT_MESSAGES_V1.run,
  z.object({
    type: z.literal('call'),
    id,
    device,
    operator: z.string().max(64),
    inputs: z.array(tensorHeader.nullable()).max(MAX_CALL_TENSORS),
    attributes: attributesSchema.default({}),
    outDtype: dtype.nullable().default(null),
    inplace: z.boolean().default(false),
    deterministic: z.boolean().optional(),
  }),
  withSignature({ ...SWEEP_FIELDS, type: z.literal('sweep'), id, device }),
  withSignature({ ...BENCH_FIELDS, type: z.literal('bench'), id, device }),
  probeRequestSchema.extend({ type: z.literal('probe'), id, device }),
  withSignature({ ...GROWTH_FIELDS, type: z.literal('growth'), id, device }),
  JOB_SCHEMAS.fingerprint.request.extend({ type: z.literal('fingerprint'), id, device }),
  CLIENT_MESSAGES_V1.cancel,
  CLIENT_MESSAGES_V1.ping,
]);
export type ClientMessage = z.infer<typeof clientMessage>;

const agentMessage = z.discriminatedUnion('type', [
  AGENT_MESSAGES_V1.welcome.extend({
    features,
    host: z.string().optional(),
    devices: z.array(deviceInfoV1.extend({ product: deviceProductSchema })),
  }),
  AGENT_MESSAGES_V1.timing.extend({ stage: z.enum(STAGES) }),
  AGENT_MESSAGES_V1.result.extend({
    output: tensorHeader.optional(),
    outputs: z.array(tensorHeader).min(1).max(MAX_CALL_TENSORS).optional(),
    origin: originV1.extend({ product: deviceProductSchema, undocumented: z.boolean().optional() }),
    launchBound: z.boolean().optional(),
  }),
  z.object({ type: z.literal('working'), id, fraction: z.number().min(0).max(1) }),
  AGENT_MESSAGES_V1.pong,
  AGENT_MESSAGES_V1.progress,
  AGENT_MESSAGES_V1.finished,
  AGENT_MESSAGES_V1.queued,
  AGENT_MESSAGES_V1.done,
  AGENT_MESSAGES_V1.failed,
  AGENT_MESSAGES_V1.error,
]);
export type AgentMessage = z.infer<typeof agentMessage>;

/** This error reports a message that failed its check. `id` is the job that the message names, if any. */
export class MalformedMessage extends InputError {
  constructor(
    detail: string,
    readonly id?: number,
  ) {
    super('protocol.malformed', { detail });
  }
}

export function parseMessage<Message>(schema: z.ZodType<Message>, json: unknown): Message {
  const { data, error } = schema.safeParse(json);
  if (error) throw new MalformedMessage(firstIssue(error), z.object({ id }).safeParse(json).data?.id);
  return data;
}

function createDecoder<Message>(schema: z.ZodType<Message>): (text: string) => Message {
  return (text) => {
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      throw new MalformedMessage('it is not JSON');
    }
    return parseMessage(schema, json);
  };
}

export const decodeClientMessage = createDecoder(clientMessage);
export const decodeAgentMessage = createDecoder(agentMessage);
