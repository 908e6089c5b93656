import type { Activity, Inventory } from '../catalog/devices.ts';
import { DeviceError, type Failure, failure, failureOf } from '../catalog/failure.ts';
import type { JobContext, Station } from '../jobs/job.ts';
import { performJob } from '../jobs/jobs.ts';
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

/** The devices behind a session, shared with the other sessions. */
export interface Host {
  inventory: Inventory;
  /** Claims room for a job, or throws that the host is busy. Returns what gives the room back. */
  reserve(bytes: number): () => void;
  /** Throws where there is no such device. */
  station(device: string): Station;
  activity(): Activity[];
}

export interface SessionOptions {
  /** How often the client should ping. */
  heartbeatMs?: number;
  onEnd?(job: { type: string; device: string; ms: number; failure?: Failure }): void;
}

type Request = Extract<ClientMessage, { device: string }>;

const PROGRESS_MS = 200;

interface Job {
  request: Request;
  input?: IncomingTensor;
  start: number;
  controller: AbortController;
  release(): void;
  /** Runs while the client has to send or take bytes. */
  clock?: ReturnType<typeof setTimeout>;
}

const cancelled = (): DeviceError => new DeviceError(failure('cancelled', phrase('job.cancelled')));

/** The agent's side of one conversation. Nothing that a client sends makes it throw. */
export class Session {
  private readonly jobs = new Map<number, Job>();
  private greeted = false;

  constructor(
    private readonly host: Host,
    private readonly send: Send,
    private readonly options: SessionOptions = {},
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
    for (const job of [...this.jobs.values()]) this.end(job, cancelled().failure);
  }

  private handle(message: ClientMessage): void {
    if (message.type === 'hello') {
      if (message.protocol !== PROTOCOL_VERSION) {
        throw new InputError('protocol.version', { theirs: message.protocol, ours: PROTOCOL_VERSION });
      }
      this.greeted = true;
      this.post({
        type: 'welcome',
        protocol: PROTOCOL_VERSION,
        heartbeatMs: this.options.heartbeatMs,
        ...this.host.inventory,
      });
      return;
    }
    if (!this.greeted) throw new InputError('protocol.noHello');
    if (message.type === 'ping') {
      this.post({ type: 'pong', activity: this.host.activity() });
      return;
    }
    const job = this.jobs.get(message.id);
    if (message.type === 'cancel') {
      if (job) this.fail(job, cancelled());
      return;
    }
    if (job) throw new InputError('protocol.duplicateId', { id: message.id });
    try {
      this.admit(message);
    } catch (error) {
      this.post({ type: 'failed', id: message.id, failure: failureOf(error) });
    }
  }

  /** The bytes of a run's input and output. It throws before anything is allocated. */
  private roomFor(request: Request): number {
    if (request.type !== 'run') return 0;
    const { input, outDtype, inplace } = request;
    checkLayout(input, input.dtype, input.byteLength);
    checkLimits(input.shape, outDtype);
    if (inplace && outDtype !== input.dtype)
      throw new InputError('call.inplaceOutput', { dtype: input.dtype, outDtype });
    return input.byteLength + (inplace ? input.byteLength : sizeOf(input.shape) * bytesOf(outDtype));
  }

  private admit(request: Request): void {
    const bytes = this.roomFor(request);
    if (this.jobs.size >= MAX_JOBS_PER_CLIENT) throw new DeviceError(failure('busy', phrase('job.busy')));
    const release = this.host.reserve(bytes);
    const input = request.type === 'run' ? new IncomingTensor(request.input) : undefined;
    const job: Job = { request, input, release, start: performance.now(), controller: new AbortController() };
    this.jobs.set(request.id, job);
    if (input && !input.complete) this.startClock(job);
    else void this.execute(job);
  }

  private takeChunk(frame: Uint8Array): void {
    if (!this.greeted) throw new InputError('protocol.noHello');
    const chunk = decodeChunk(frame);
    // The rest of a refused or cancelled upload may still be under way.
    const job = this.jobs.get(chunk.id);
    if (!job?.input) return;
    try {
      job.input.add(chunk);
      if (job.input.complete) void this.execute(job);
    } catch (error) {
      this.fail(job, error);
    }
  }

  private async execute(job: Job): Promise<void> {
    const { request, controller } = job;
    const { id } = request;
    const { signal } = controller;
    const post = (message: AgentMessage): Promise<void> =>
      signal.aborted ? Promise.resolve() : this.send(JSON.stringify(message));
    const context: JobContext = { signal, client: this, onQueued: () => {}, onTiming: () => {} };
    const start = performance.now();
    clearTimeout(job.clock);
    try {
      const station = this.host.station(request.device);
      if (request.type === 'run') {
        const { operator, inplace, outDtype } = request;
        const { output, ...about } = await station.run(
          { operator, inplace, outDtype, input: (job.input as IncomingTensor).tensor },
          {
            ...context,
            onQueued: (ahead) => post({ type: 'queued', id, ahead }),
            onTiming: (stage, ms) => post({ type: 'timing', id, stage, ms }),
          },
        );
        signal.throwIfAborted();
        const agentMs = performance.now() - start;
        void post({ type: 'result', id, output: headerOf(output), ...about });
        this.startClock(job);
        await sendChunks(this.send, id, output.bytes, signal);
        void post({ type: 'done', id, agentMs });
      } else {
        // A slow client gets fewer reports, never a pile of them.
        let next = 0;
        const report = await performJob(request.type, station, request, context, (soFar) => {
          if (performance.now() < next) return;
          next = Infinity;
          void post({ type: 'progress', id, report: soFar() }).then(() => {
            next = performance.now() + PROGRESS_MS;
          });
        });
        void post({ type: 'finished', id, report });
      }
      this.end(job);
    } catch (error) {
      this.fail(job, error);
    }
  }

  private startClock(job: Job): void {
    const stall = (): void =>
      this.fail(
        job,
        new DeviceError(failure('timeout', phrase('job.stalled', { seconds: MAX_JOB_SECONDS }))),
      );
    job.clock = setTimeout(stall, MAX_JOB_SECONDS * 1000);
  }

  private fail(job: Job, error: unknown): void {
    if (job.controller.signal.aborted) return;
    const why = failureOf(error);
    this.post({ type: 'failed', id: job.request.id, failure: why });
    this.end(job, why);
  }

  private end({ request, controller, clock, release, start }: Job, why?: Failure): void {
    if (controller.signal.aborted) return;
    // Without a reason, each abort would build an exception with a stack.
    controller.abort('ended');
    clearTimeout(clock);
    release();
    this.jobs.delete(request.id);
    this.options.onEnd?.({
      type: request.type,
      device: request.device,
      ms: performance.now() - start,
      failure: why,
    });
  }

  private post(message: AgentMessage): void {
    void this.send(JSON.stringify(message));
  }
}
