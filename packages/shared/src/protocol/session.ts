import type { Inventory } from '../catalog/devices.ts';
import { DeviceError, failure, failureOf } from '../catalog/failure.ts';
import type { Call, CallContext, CallResult } from '../device.ts';
import { MAX_JOB_SECONDS, MAX_JOBS_PER_CLIENT } from '../limits.ts';
import { InputError, phrase, phraseOf } from '../messages/phrase.ts';
import { bytesOf } from '../numbers/dtypes.ts';
import { checkLimits, sizeOf } from '../tensor/shape.ts';
import { checkLayout } from '../tensor/tensor.ts';
import { decodeChunk, type Frame, IncomingTensor, type Send, sendChunks } from './chunks.ts';
import {
  type AgentMessage,
  type ClientMessage,
  decodeClientMessage,
  headerOf,
  MalformedMessage,
  PROTOCOL_VERSION,
} from './messages.ts';

export interface JobContext extends CallContext {
  onQueued(ahead: number): void;
}

/** The devices behind a session, shared with the other sessions. */
export interface Host {
  inventory: Inventory;
  /** Claims room for a job, or throws that the host is busy. Returns what gives the room back. */
  reserve(bytes: number): () => void;
  run(device: string, call: Call, context: JobContext): Promise<CallResult>;
}

type RunMessage = Extract<ClientMessage, { type: 'run' }>;

interface Job {
  request: RunMessage;
  input: IncomingTensor;
  controller: AbortController;

  release(): void;
  /** Gives the client a limited time to send or take the bytes. */
  startClock(): void;
  stopClock(): void;
}

/** The agent's side of one conversation. Nothing that a client sends makes it throw. */
export class Session {
  private readonly jobs = new Map<number, Job>();
  private greeted = false;

  constructor(
    private readonly host: Host,
    private readonly send: Send,
  ) {}

  receive(frame: Frame): void {
    try {
      if (typeof frame === 'string') this.handle(decodeClientMessage(frame));
      else this.takeChunk(frame);
    } catch (error) {
      const named = error instanceof MalformedMessage && error.id !== undefined && !this.jobs.has(error.id);
      if (named) this.post({ type: 'failed', id: error.id, failure: failureOf(error) });
      else this.post({ type: 'error', reason: phraseOf(error) });
    }
  }

  close(): void {
    for (const job of [...this.jobs.values()]) this.end(job);
  }

  private handle(message: ClientMessage): void {
    if (message.type === 'hello') {
      if (message.protocol !== PROTOCOL_VERSION) {
        throw new InputError('protocol.version', { theirs: message.protocol, ours: PROTOCOL_VERSION });
      }
      this.greeted = true;
      this.post({ type: 'welcome', protocol: PROTOCOL_VERSION, ...this.host.inventory });
      return;
    }
    if (!this.greeted) throw new InputError('protocol.noHello');
    const job = this.jobs.get(message.id);
    if (message.type === 'cancel') {
      if (job) this.fail(job, new DeviceError(failure('cancelled', phrase('job.cancelled'))));
      return;
    }
    if (job) throw new InputError('protocol.duplicateId', { id: message.id });
    try {
      this.admit(message);
    } catch (error) {
      this.post({ type: 'failed', id: message.id, failure: failureOf(error) });
    }
  }

  private admit(request: RunMessage): void {
    const { input, outDtype, inplace } = request;
    checkLayout(input, input.dtype, input.byteLength);
    checkLimits(input.shape, outDtype);
    if (inplace && outDtype !== input.dtype)
      throw new InputError('call.inplaceOutput', { dtype: input.dtype, outDtype });
    if (this.jobs.size >= MAX_JOBS_PER_CLIENT) throw new DeviceError(failure('busy', phrase('job.busy')));

    const free = this.host.reserve(
      input.byteLength + (inplace ? input.byteLength : sizeOf(input.shape) * bytesOf(outDtype)),
    );
    const stalled = new DeviceError(failure('timeout', phrase('job.stalled', { seconds: MAX_JOB_SECONDS })));
    let clock: ReturnType<typeof setTimeout> | undefined;
    const job: Job = {
      request,
      input: new IncomingTensor(input),
      controller: new AbortController(),
      startClock: () => {
        clock = setTimeout(() => this.fail(job, stalled), MAX_JOB_SECONDS * 1000);
      },
      stopClock: () => clearTimeout(clock),
      release: free,
    };
    this.jobs.set(request.id, job);
    if (job.input.complete) void this.execute(job);
    else job.startClock();
  }

  private takeChunk(frame: Uint8Array): void {
    if (!this.greeted) throw new InputError('protocol.noHello');
    const chunk = decodeChunk(frame);
    // The rest of a refused or cancelled upload may still be under way.
    const job = this.jobs.get(chunk.id);
    if (!job) return;
    try {
      job.input.add(chunk);
      if (job.input.complete) void this.execute(job);
    } catch (error) {
      this.fail(job, error);
    }
  }

  private async execute(job: Job): Promise<void> {
    const { id, device, operator, inplace, outDtype } = job.request;
    const { signal } = job.controller;
    const post = (message: AgentMessage): void => {
      if (!signal.aborted) this.post(message);
    };
    job.stopClock();
    const start = performance.now();
    try {
      const { output, ...about } = await this.host.run(
        device,
        { operator, inplace, outDtype, input: job.input.tensor },
        {
          signal,
          onQueued: (ahead) => post({ type: 'queued', id, ahead }),
          onTiming: (stage, ms) => post({ type: 'timing', id, stage, ms }),
        },
      );
      signal.throwIfAborted();
      const agentMs = performance.now() - start;
      post({ type: 'result', id, output: headerOf(output), ...about });
      job.startClock();
      await sendChunks(this.send, id, output.bytes, signal);
      post({ type: 'done', id, agentMs });
      this.end(job);
    } catch (error) {
      this.fail(job, error);
    }
  }

  private fail(job: Job, error: unknown): void {
    if (!job.controller.signal.aborted)
      this.post({ type: 'failed', id: job.request.id, failure: failureOf(error) });
    this.end(job);
  }

  private end(job: Job): void {
    if (job.controller.signal.aborted) return;
    job.controller.abort();
    job.stopClock();
    job.release();
    this.jobs.delete(job.request.id);
  }

  private post(message: AgentMessage): void {
    void this.send(JSON.stringify(message));
  }
}
