import type { Call } from '../catalog/call.ts';
import type { Activity, Inventory } from '../catalog/devices.ts';
import { DeviceError, type Failure, failure, failureOf } from '../catalog/failure.ts';
import type { CallResult, Stage, Timings } from '../device.ts';
import { JOB_SCHEMAS, type JobName, type ReportOf, type RequestOf } from '../jobs/schemas.ts';
import { InputError, phrase } from '../messages/phrase.ts';
import type { Chunk, ChunkAssembler } from '../tensor/stream.ts';
import { decodeOutputs, encodeCall } from './call-messages.ts';
import { checkAgentReads } from './check-agent.ts';
import { decodeChunk, type Frame, type Payload, type Send, sendChunks } from './chunks.ts';
import { OWN_FEATURES, Peer } from './features.ts';
import { type AgentMessage, decodeAgentMessage, PROTOCOL_VERSION, parseMessage } from './messages.ts';

export interface RunResult extends CallResult {
  timings: Timings;
}

export interface RunOptions {
  signal?: AbortSignal;
  onQueued?(ahead: number): void;
  onTiming?(stage: Stage, ms: number): void;
  /** A long simulation reports its finished share, from 0 to 1. */
  onWorking?(fraction: number): void;
}

export interface JobOptions<Name extends JobName> extends Pick<RunOptions, 'signal' | 'onWorking'> {
  /** If the job is cancelled, the last report holds what it has found. */
  onProgress?(report: ReportOf<Name>): void;
}

type JobMessage = Exclude<Extract<AgentMessage, { id: number }>, { type: 'failed' }>;

interface Job {
  /** Encodes the request in a form that the agent can read, so it can be called only after `welcome`. */
  encode(agent: Peer): { message: object; payload?: Payload };
  /** Returns the job's result if the message ends the job. */
  onMessage(message: JobMessage): object | undefined;
  onChunk?(chunk: Chunk): void;
  start(agent: Peer): void;
  finish(outcome: object): void;
}

/** A client holds one conversation with an agent. The transport gives it frames, and closes it. */
export class Client {
  onActivity?: (activity: Activity[]) => void;
  private readonly jobs = new Map<number, Job>();
  private nextId = 1;
  private closed = false;
  private agent?: Peer;

  constructor(
    private readonly send: Send,
    private readonly onWelcome: (inventory: Inventory, heartbeatMs?: number) => void,
    private readonly transport = { hasNetwork: true },
  ) {
    this.post({ type: 'hello', protocol: PROTOCOL_VERSION, features: OWN_FEATURES });
  }

  /** Rejects with a `DeviceError`, also when the call is cancelled or the connection closes. */
  run(device: string, call: Call, options: RunOptions = {}): Promise<RunResult> {
    const { signal, onQueued, onTiming, onWorking } = options;
    const { hasNetwork } = this.transport;
    const start = performance.now();
    const timings: Timings = {};
    let arriving: { outputs: ChunkAssembler; details: Omit<CallResult, 'outputs'> } | undefined;

    function onMessage(message: JobMessage): RunResult | undefined {
      if (message.type === 'queued') onQueued?.(message.ahead);
      if (message.type === 'working') onWorking?.(message.fraction);
      if (message.type === 'timing') {
        timings[message.stage] = message.ms;
        onTiming?.(message.stage, message.ms);
      }
      if (message.type === 'result') {
        const { origin, workspaceBytes, firstCall, launchBound } = message;
        arriving = {
          outputs: decodeOutputs(message),
          details: { origin, workspaceBytes, firstCall, launchBound },
        };
      }
      if (message.type !== 'done') return undefined;
      if (!arriving?.outputs.complete) throw new InputError('protocol.incomplete');
      if (hasNetwork) timings.networkMs = Math.max(0, performance.now() - start - message.agentMs);
      return { ...arriving.details, outputs: arriving.outputs.tensors, timings };
    }
    return this.begin(
      device,
      {
        encode: (agent) => encodeCall(call, agent),
        onMessage,
        onChunk: (chunk) => arriving?.outputs.add(chunk),
      },
      signal,
    );
  }

  /** Performs a sweep, a bench or a probe. It rejects as `run` does. */
  perform<Name extends JobName>(
    type: Name,
    device: string,
    request: RequestOf<Name>,
    { signal, onProgress, onWorking }: JobOptions<Name> = {},
  ): Promise<ReportOf<Name>> {
    function onMessage(message: JobMessage): ReportOf<Name> | undefined {
      if (message.type === 'working') onWorking?.(message.fraction);
      if (message.type !== 'progress' && message.type !== 'finished') return undefined;
      const report = parseMessage<object>(JOB_SCHEMAS[type].report, message.report) as ReportOf<Name>;
      if (message.type === 'finished') return report;
      onProgress?.(report);
      return undefined;
    }
    function encode(agent: Peer): { message: object } {
      checkAgentReads(type, request, agent);
      return { message: { ...request, type } };
    }
    return this.begin(device, { encode, onMessage }, signal);
  }

  /** The answer goes to `onActivity`. */
  ping(): void {
    this.post({ type: 'ping' });
  }

  /** Throws an `InputError` when the conversation cannot go on. */
  receive(frame: Frame): void {
    if (typeof frame === 'string') this.handle(decodeAgentMessage(frame));
    else {
      const chunk = decodeChunk(frame);
      this.jobs.get(chunk.id)?.onChunk?.(chunk);
    }
  }

  close(): void {
    this.closed = true;
    for (const id of [...this.jobs.keys()]) this.fail(id, failure('offline', phrase('job.offline')));
  }

  private begin<Result>(
    device: string,
    handlers: Omit<Job, 'start' | 'finish'>,
    signal?: AbortSignal,
  ): Promise<Result> {
    const id = this.nextId++;
    const upload = { aborted: false };
    const cancel = (): void => {
      if (this.agent) this.post({ type: 'cancel', id });
      this.fail(id, failure('cancelled', phrase('job.cancelled')));
    };
    const start = (agent: Peer): void => {
      try {
        const { message, payload } = handlers.encode(agent);
        this.post({ ...message, id, device });
        if (payload) void sendChunks(this.send, id, payload, upload);
      } catch (error) {
        this.fail(id, failureOf(error));
      }
    };
    return new Promise((resolve, reject) => {
      const finish = (outcome: object): void => {
        this.jobs.delete(id);
        signal?.removeEventListener('abort', cancel);
        upload.aborted = true;
        if (outcome instanceof DeviceError) reject(outcome);
        else resolve(outcome as Result);
      };
      this.jobs.set(id, { ...handlers, start, finish });
      if (this.closed) return this.close();
      if (signal?.aborted) return cancel();
      signal?.addEventListener('abort', cancel);
      if (this.agent) start(this.agent);
    });
  }

  private handle(message: AgentMessage): void {
    if (message.type === 'error') throw new InputError('protocol.rejected', { detail: message.reason.text });
    if (message.type === 'welcome') this.handleWelcome(message);
    else if (message.type === 'pong') this.onActivity?.(message.activity);
    else if (message.type === 'failed') this.fail(message.id, message.failure);
    else {
      // Answers to a cancelled job may still arrive.
      const job = this.jobs.get(message.id);
      const result = job?.onMessage(message);
      if (result) job?.finish(result);
    }
  }

  private handleWelcome({
    host,
    devices,
    npu,
    heartbeatMs,
    features,
  }: Extract<AgentMessage, { type: 'welcome' }>): void {
    const waiting = this.agent ? [] : [...this.jobs.values()];
    this.agent = new Peer(features);
    for (const job of waiting) job.start(this.agent);
    this.onWelcome({ host, devices, npu }, heartbeatMs);
  }

  private fail(id: number, cause: Failure): void {
    this.jobs.get(id)?.finish(new DeviceError(cause));
  }

  private post(message: object): void {
    if (!this.closed) void this.send(JSON.stringify(message));
  }
}
