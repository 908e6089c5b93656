import { type Call, presentInputs, replaceInputs } from '../catalog/call.ts';
import type { Activity, Inventory } from '../catalog/devices.ts';
import { DeviceError, type Failure, failure, failureOf } from '../catalog/failure.ts';
import type { Catalog } from '../catalog/operators.ts';
import type { DeviceHandle, JobContext } from '../jobs/job.ts';
import { performJob } from '../jobs/jobs.ts';
import { MAX_JOB_SECONDS, MAX_JOBS_PER_CLIENT } from '../limits.ts';
import { InputError, phrase, phraseOf } from '../messages/phrase.ts';
import { ChunkAssembler, type TensorHeader } from '../tensor/stream.ts';
import { alignmentOf, type CallMessage, checkCallSize, decodeCall, encodeOutputs } from './call-messages.ts';
import { decodeChunk, type Frame, type Send, sendChunks } from './chunks.ts';
import { OWN_FEATURES, Peer, WORKING_FEATURE } from './features.ts';
import {
  type AgentMessage,
  type ClientMessage,
  decodeClientMessage,
  MalformedMessage,
  PROTOCOL_VERSION,
} from './messages.ts';
import {
  restrictFailure,
  restrictInventory,
  restrictProbe,
  restrictProduct,
  restrictReport,
} from './restrict.ts';

/** A host provides the devices of a session. All sessions share it. */
export interface Host {
  inventory: Inventory;
  /** The host's devices take calls of these operators. */
  catalog: Catalog;
  /** Reserves memory for a job, or throws if the host is busy. Returns a function that releases it. */
  reserve(bytes: number): () => void;
  /** Throws if there is no such device. */
  getDeviceHandle(device: string): DeviceHandle;
  activity(): Activity[];
}

export interface SessionOptions {
  /** The client should ping at this interval. */
  heartbeatMs?: number;
  onEnd?(job: { type: string; device: string; ms: number; failure?: Failure }): void;
}

type Request = Extract<ClientMessage, { device: string }>;

const PROGRESS_MS = 200;

type LongRequest = Exclude<Request, CallMessage>;

/** A call is a job that waits for its inputs before it runs. */
interface IncomingCall {
  type: CallMessage['type'];
  call: Call<TensorHeader>;
  inputs: ChunkAssembler;
}

interface Job {
  request: Request;
  incoming?: IncomingCall;
  start: number;
  controller: AbortController;
  release(): void;
  /** The timer runs while the client has to send or receive bytes. */
  stallTimer?: ReturnType<typeof setTimeout>;
}

const createCancelledError = (): DeviceError =>
  new DeviceError(failure('cancelled', phrase('job.cancelled')));

/** A session is the agent's side of one conversation. Nothing that a client sends makes it throw. */
export class Session {
  private readonly jobs = new Map<number, Job>();
  private greeted = false;
  private client = new Peer();

  constructor(
    private readonly host: Host,
    private readonly send: Send,
    private readonly options: SessionOptions = {},
  ) {}

  receive(frame: Frame): void {
    try {
      if (typeof frame === 'string') this.handle(decodeClientMessage(frame));
      else this.receiveChunk(frame);
    } catch (error) {
      const namesNewJob =
        error instanceof MalformedMessage && error.id !== undefined && !this.jobs.has(error.id);
      if (namesNewJob) this.post({ type: 'failed', id: error.id, failure: failureOf(error) });
      else this.post({ type: 'error', reason: phraseOf(error) });
    }
  }

  close(): void {
    for (const job of [...this.jobs.values()]) this.end(job, createCancelledError().failure);
  }

  private handle(message: ClientMessage): void {
    if (message.type === 'hello') {
      if (message.protocol !== PROTOCOL_VERSION) {
        throw new InputError('protocol.version', { theirs: message.protocol, ours: PROTOCOL_VERSION });
      }
      this.greeted = true;
      this.client = new Peer(message.features);
      this.post({
        type: 'welcome',
        protocol: PROTOCOL_VERSION,
        heartbeatMs: this.options.heartbeatMs,
        features: OWN_FEATURES,
        ...restrictInventory(this.host.inventory, this.client),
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
      if (job) this.fail(job, createCancelledError());
      return;
    }
    if (job) throw new InputError('protocol.duplicateId', { id: message.id });
    try {
      this.admit(message);
    } catch (error) {
      this.post({ type: 'failed', id: message.id, failure: failureOf(error) });
    }
  }

  private admit(request: Request): void {
    if (request.type !== 'call' && request.type !== 'run') {
      const job = this.addJob(request, 0);
      void this.execute(job, (deviceHandle) => this.performLongJob(job, request, deviceHandle));
      return;
    }
    // The call is checked and its memory is reserved before anything is allocated.
    const call = decodeCall(request, this.host.catalog);
    const job = this.addJob(request, checkCallSize(call, this.host.catalog));
    const { type } = request;
    try {
      job.incoming = { type, call, inputs: new ChunkAssembler(presentInputs(call), alignmentOf(type)) };
      if (job.incoming.inputs.complete) this.executeCall(job, job.incoming);
      else this.startStallTimer(job);
    } catch (error) {
      this.fail(job, error);
    }
  }

  private addJob(request: Request, bytes: number): Job {
    if (this.jobs.size >= MAX_JOBS_PER_CLIENT) throw new DeviceError(failure('busy', phrase('job.busy')));
    const release = this.host.reserve(bytes);
    const job: Job = { request, release, start: performance.now(), controller: new AbortController() };
    this.jobs.set(request.id, job);
    return job;
  }

  private receiveChunk(frame: Uint8Array): void {
    if (!this.greeted) throw new InputError('protocol.noHello');
    const chunk = decodeChunk(frame);
    // The rest of a refused or cancelled upload may still arrive.
    const job = this.jobs.get(chunk.id);
    if (!job?.incoming) return;
    try {
      job.incoming.inputs.add(chunk);
      if (job.incoming.inputs.complete) this.executeCall(job, job.incoming);
    } catch (error) {
      this.fail(job, error);
    }
  }

  private executeCall(job: Job, incoming: IncomingCall): void {
    clearTimeout(job.stallTimer);
    void this.execute(job, (deviceHandle) => this.performCall(job, incoming, deviceHandle));
  }

  private async execute(job: Job, perform: (deviceHandle: DeviceHandle) => Promise<void>): Promise<void> {
    try {
      await perform(this.host.getDeviceHandle(job.request.device));
      this.end(job);
    } catch (error) {
      this.fail(job, error);
    }
  }

  private async performCall(
    job: Job,
    { type, call, inputs }: IncomingCall,
    deviceHandle: DeviceHandle,
  ): Promise<void> {
    const { id } = job.request;
    const { signal } = job.controller;
    const start = performance.now();
    const { outputs, origin, ...details } = await deviceHandle.run(replaceInputs(call, inputs.tensors), {
      signal,
      client: this,
      onQueued: (ahead) => this.postForJob(job, { type: 'queued', id, ahead }),
      onProgress: this.createWorkingReporter(job),
      onTiming: (stage, ms) => {
        if (this.client.knows('stage', stage)) void this.postForJob(job, { type: 'timing', id, stage, ms });
      },
    });
    signal.throwIfAborted();
    const agentMs = performance.now() - start;
    const result = {
      ...encodeOutputs(type, outputs),
      origin: restrictProduct(origin, this.client),
      ...details,
    };
    void this.postForJob(job, { type: 'result', id, ...result });
    this.startStallTimer(job);
    await sendChunks(this.send, id, { tensors: outputs, alignment: alignmentOf(type) }, signal);
    void this.postForJob(job, { type: 'done', id, agentMs });
  }

  private async performLongJob(job: Job, asked: LongRequest, deviceHandle: DeviceHandle): Promise<void> {
    const { id } = asked;
    const request = asked.type === 'probe' ? restrictProbe(asked, this.client) : asked;
    const context: JobContext = {
      signal: job.controller.signal,
      client: this,
      onQueued: () => {},
      onTiming: () => {},
      onProgress: this.createWorkingReporter(job),
    };
    const postProgress = this.createThrottledPost(job, 0);
    const report = await performJob(request.type, deviceHandle, request, context, (buildReport) =>
      postProgress(() => ({ type: 'progress', id, report: restrictReport(buildReport(), this.client) })),
    );
    void this.postForJob(job, { type: 'finished', id, report: restrictReport(report, this.client) });
  }

  /** A job that ends soon reports nothing. */
  private createWorkingReporter(job: Job): JobContext['onProgress'] {
    if (!this.client.has(WORKING_FEATURE)) return undefined;
    const post = this.createThrottledPost(job, PROGRESS_MS);
    return (fraction) => post(() => ({ type: 'working', id: job.request.id, fraction }));
  }

  /** The next message waits until the last one is sent, so they never accumulate for a slow client. */
  private createThrottledPost(job: Job, delayMs: number): (build: () => AgentMessage) => void {
    let nextAt = performance.now() + delayMs;
    return (build) => {
      if (performance.now() < nextAt) return;
      nextAt = Infinity;
      void this.postForJob(job, build()).then(() => {
        nextAt = performance.now() + PROGRESS_MS;
      });
    };
  }

  /** Sends nothing if the job has ended. */
  private postForJob(job: Job, message: AgentMessage): Promise<void> {
    return job.controller.signal.aborted ? Promise.resolve() : this.send(JSON.stringify(message));
  }

  private startStallTimer(job: Job): void {
    const stall = (): void =>
      this.fail(
        job,
        new DeviceError(failure('timeout', phrase('job.stalled', { seconds: MAX_JOB_SECONDS }))),
      );
    job.stallTimer = setTimeout(stall, MAX_JOB_SECONDS * 1000);
  }

  private fail(job: Job, error: unknown): void {
    if (job.controller.signal.aborted) return;
    const cause = restrictFailure(failureOf(error), this.host.inventory, this.client);
    this.post({ type: 'failed', id: job.request.id, failure: cause });
    this.end(job, cause);
  }

  private end({ request, controller, stallTimer, release, start }: Job, cause?: Failure): void {
    if (controller.signal.aborted) return;
    // Without a reason, each abort would build an exception with a stack.
    controller.abort('ended');
    clearTimeout(stallTimer);
    release();
    this.jobs.delete(request.id);
    this.options.onEnd?.({
      type: request.type,
      device: request.device,
      ms: performance.now() - start,
      failure: cause,
    });
  }

  private post(message: AgentMessage): void {
    void this.send(JSON.stringify(message));
  }
}
