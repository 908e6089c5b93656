import type { Activity, Inventory } from '../catalog/devices.ts';
import { DeviceError, type Failure, failure } from '../catalog/failure.ts';
import type { Call, CallResult, Stage, Timings } from '../device.ts';
import { JOB_SCHEMAS, type JobName, type ReportOf, type RequestOf } from '../jobs/schemas.ts';
import { InputError, phrase } from '../messages/phrase.ts';
import { decodeChunk, type Frame, IncomingTensor, type Send, sendChunks } from './chunks.ts';
import { type AgentMessage, checked, decodeAgentMessage, headerOf, PROTOCOL_VERSION } from './messages.ts';

export interface RunResult extends CallResult {
  timings: Timings;
}

export interface RunOptions {
  signal?: AbortSignal;
  onQueued?(ahead: number): void;
  onTiming?(stage: Stage, ms: number): void;
}

export interface JobOptions<Name extends JobName> {
  signal?: AbortSignal;
  /** The last of these is what a cancelled job has found. */
  onProgress?(report: ReportOf<Name>): void;
}

type News = Exclude<Extract<AgentMessage, { id: number }>, { type: 'failed' }>;

interface Job {
  /** Returns the job's result once the message ends it. */
  onNews(message: News): object | undefined;
  onChunk?(frame: ReturnType<typeof decodeChunk>): void;
  finish(outcome: object): void;
}

/** One conversation with an agent. The transport hands it frames, and says when it has closed. */
export class Client {
  onActivity?: (activity: Activity[]) => void;
  private readonly jobs = new Map<number, Job>();
  private nextId = 1;
  private closed = false;

  constructor(
    private readonly send: Send,
    private readonly onWelcome: (inventory: Inventory, heartbeatMs?: number) => void,
  ) {
    this.post({ type: 'hello', protocol: PROTOCOL_VERSION });
  }

  /** Rejects with a `DeviceError`, also when cancelled or cut off. */
  run(
    device: string,
    { input, ...call }: Call,
    { signal, onQueued, onTiming }: RunOptions = {},
  ): Promise<RunResult> {
    const start = performance.now();
    const timings: Timings = {};
    let arriving: { output: IncomingTensor; about: Omit<CallResult, 'output'> } | undefined;

    function onNews(message: News): RunResult | undefined {
      if (message.type === 'queued') onQueued?.(message.ahead);
      if (message.type === 'timing') {
        timings[message.stage] = message.ms;
        onTiming?.(message.stage, message.ms);
      }
      if (message.type === 'result') {
        const { origin, workspaceBytes, firstCall } = message;
        arriving = {
          output: new IncomingTensor(message.output),
          about: { origin, workspaceBytes, firstCall },
        };
      }
      if (message.type !== 'done') return undefined;
      if (!arriving?.output.complete) throw new InputError('protocol.incomplete');
      const networkMs = Math.max(0, performance.now() - start - message.agentMs);
      return { ...arriving.about, output: arriving.output.tensor, timings: { ...timings, networkMs } };
    }
    return this.begin(
      { type: 'run', device, ...call, input: headerOf(input) },
      { onNews, onChunk: (chunk) => arriving?.output.add(chunk) },
      signal,
      input.bytes,
    );
  }

  /** A sweep, a bench or a probe. It rejects as `run` does. */
  perform<Name extends JobName>(
    type: Name,
    device: string,
    request: RequestOf<Name>,
    { signal, onProgress }: JobOptions<Name> = {},
  ): Promise<ReportOf<Name>> {
    function onNews(message: News): ReportOf<Name> | undefined {
      if (message.type !== 'progress' && message.type !== 'finished') return undefined;
      const report = checked<object>(JOB_SCHEMAS[type].report, message.report) as ReportOf<Name>;
      if (message.type === 'finished') return report;
      onProgress?.(report);
      return undefined;
    }
    return this.begin({ ...request, type, device }, { onNews }, signal);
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
    request: object,
    handlers: Omit<Job, 'finish'>,
    signal?: AbortSignal,
    bytes?: Uint8Array,
  ): Promise<Result> {
    const id = this.nextId++;
    const upload = { aborted: false };
    const cancel = (): void => {
      this.post({ type: 'cancel', id });
      this.fail(id, failure('cancelled', phrase('job.cancelled')));
    };
    return new Promise((resolve, reject) => {
      const finish = (outcome: object): void => {
        this.jobs.delete(id);
        signal?.removeEventListener('abort', cancel);
        upload.aborted = true;
        if (outcome instanceof DeviceError) reject(outcome);
        else resolve(outcome as Result);
      };
      this.jobs.set(id, { ...handlers, finish });
      if (this.closed) return this.close();
      if (signal?.aborted) return cancel();
      signal?.addEventListener('abort', cancel);
      this.post({ ...request, id });
      if (bytes) void sendChunks(this.send, id, bytes, upload);
    });
  }

  private handle(message: AgentMessage): void {
    if (message.type === 'error') throw new InputError('protocol.rejected', { detail: message.reason.text });
    if (message.type === 'welcome')
      this.onWelcome({ devices: message.devices, npu: message.npu }, message.heartbeatMs);
    else if (message.type === 'pong') this.onActivity?.(message.activity);
    else if (message.type === 'failed') this.fail(message.id, message.failure);
    else {
      // Answers to a cancelled job may still be under way.
      const job = this.jobs.get(message.id);
      const result = job?.onNews(message);
      if (result) job?.finish(result);
    }
  }

  private fail(id: number, why: Failure): void {
    this.jobs.get(id)?.finish(new DeviceError(why));
  }

  private post(message: object): void {
    if (!this.closed) void this.send(JSON.stringify(message));
  }
}
