import {
  type Call,
  defaultOutDtype,
  firstInput,
  inferOutputs,
  mapInputs,
  presentInputs,
  resolveOutDtype,
} from '../catalog/call.ts';
import { createUnaryCall } from '../catalog/create-call.ts';
import type { Catalog, OperatorId } from '../catalog/operators.ts';
import { excerpt, InputError } from '../messages/phrase.ts';
import { bytesOf } from '../numbers/dtypes.ts';
import { sizeOf } from '../tensor/shape.ts';
import { ChunkAssembler, headerOf, STREAM_ALIGNMENT, type TensorHeader } from '../tensor/stream.ts';
import { checkLayout, type Tensor } from '../tensor/tensor.ts';
import { checkAgentHolds, checkAgentKnows, checkAgentSets } from './check-agent.ts';
import type { Payload } from './chunks.ts';
import { CALL_FEATURE, type Peer } from './features.ts';
import { type AgentMessage, type ClientMessage, MalformedMessage } from './messages.ts';
import { ALIGNMENT_V1, CLIENT_MESSAGES_V1 } from './v1.ts';

// A call travels as a `call` message, or as version 1's `run`, which holds one input and no attributes.

export type CallMessage = Extract<ClientMessage, { type: 'call' | 'run' }>;

export const alignmentOf = (type: CallMessage['type']): number =>
  type === 'run' ? ALIGNMENT_V1 : STREAM_ALIGNMENT;

const runFields = CLIENT_MESSAGES_V1.run.omit({ id: true, device: true });

function encodeRun(call: Call<TensorHeader>): object {
  const { operator, inplace, inputs, attributes } = call;
  const input = firstInput(call);
  const outDtype = call.outDtype ?? resolveOutDtype(call, defaultOutDtype(input.dtype));
  const { data } = runFields.safeParse({ type: 'run', operator, inplace, outDtype, input });
  if (!data || inputs.length > 1 || Object.keys(attributes).length > 0) throw new InputError('call.oldAgent');
  return data;
}

/**
 * Encodes a call in a form that the agent can read, without its id and device. Throws if the agent is too
 * old.
 */
export function encodeCall(call: Call, agent: Peer): { message: object; payload: Payload } {
  const { operator, inputs, attributes, outDtype, inplace } = mapInputs(call, headerOf);
  checkAgentKnows(operator, agent);
  checkAgentSets(call, agent);
  checkAgentHolds([outDtype, ...inputs.map((input) => input?.dtype)], agent);
  const fields = {
    operator,
    inputs,
    attributes,
    outDtype,
    inplace,
    ...(call.deterministic && { deterministic: true }),
  };
  const type = agent.has(CALL_FEATURE) ? 'call' : 'run';
  return {
    message: type === 'call' ? { type, ...fields } : encodeRun(fields),
    payload: { tensors: presentInputs(call), alignment: alignmentOf(type) },
  };
}

export function decodeCall(message: CallMessage, catalog: Catalog): Call<TensorHeader> {
  if (message.type === 'run') return createUnaryCall(message, message.input);
  const { operator, inputs, attributes, outDtype, inplace, deterministic } = message;
  if (!Object.hasOwn(catalog, operator))
    throw new InputError('call.unknownOperator', { operator: excerpt(operator) });
  return { operator: operator as OperatorId, inputs, attributes, outDtype, inplace, deterministic };
}

/** Checks a call that came from outside, and returns the bytes of its inputs and outputs together. */
export function checkCallSize(call: Call<TensorHeader>, catalog: Catalog): number {
  const inputs = presentInputs(call);
  for (const input of inputs) checkLayout(input, input.dtype, input.byteLength);
  const outputBytes = inferOutputs(catalog[call.operator], call).map(
    ({ shape, dtype }) => sizeOf(shape) * bytesOf(dtype),
  );
  if (call.inplace) outputBytes[0] = firstInput(call).byteLength;
  return [...inputs.map(({ byteLength }) => byteLength), ...outputBytes].reduce((sum, bytes) => sum + bytes);
}

/** The answer to a `run` has its one output under another key. */
export function encodeOutputs(type: CallMessage['type'], outputs: readonly Tensor[]) {
  return type === 'run' ? { output: headerOf(outputs[0]) } : { outputs: outputs.map(headerOf) };
}

export function decodeOutputs({
  output,
  outputs,
}: Extract<AgentMessage, { type: 'result' }>): ChunkAssembler {
  if (outputs) return new ChunkAssembler(outputs, alignmentOf('call'));
  if (output) return new ChunkAssembler([output], alignmentOf('run'));
  throw new MalformedMessage('a result needs outputs');
}
