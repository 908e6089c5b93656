import type { Inventory } from '../catalog/devices.ts';
import { DeviceError, type Failure, failure } from '../catalog/failure.ts';
import type { Call, CallResult, Stage, Timings } from '../device.ts';
import { InputError, phrase } from '../messages/phrase.ts';
import { decodeChunk, type Frame, IncomingTensor, type Send, sendChunks } from './chunks.ts';
import {
  type AgentMessage,
  type ClientMessage,
  decodeAgentMessage,
  headerOf,
  PROTOCOL_VERSION,
} from './messages.ts';

export interface RunResult extends CallResult {
  timings: Timings;
}

export interface RunOptions {
  signal?: AbortSignal;
  onQueued?(ahead: number): void;
  onTiming?(stage: Stage, ms: number): void;
}

interface Job extends RunOptions {
  start: number;
  timings: Timings;
  arriving?: { output: IncomingTensor; about: Omit<CallResult, 'output'> };
  finish(outcome: RunResult | DeviceError): void;
}

/** One conversation with an agent. The transport hands it frames, and says when it has closed. */
export class Client {
  private readonly jobs = new Map<number, Job>();
  private nextId = 1;
  private closed = false;

  constructor(
    private readonly send: Send,
    private readonly onWelcome: (inventory: Inventory) => void,
  ) {
    this.post({ type: 'hello', protocol: PROTOCOL_VERSION });
  }

  /** Rejects with a `DeviceError`, also when cancelled or cut off. */
  run(device: string, { input, ...call }: Call, options: RunOptions = {}): Promise<RunResult> {
    const id = this.nextId++;
    const upload = new AbortController();
    const cancel = (): void => {
      this.post({ type: 'cancel', id });
      this.fail(id, failure('cancelled', phrase('job.cancelled')));
    };
    return new Promise((resolve, reject) => {
      const finish = (outcome: RunResult | DeviceError): void => {
        this.jobs.delete(id);
        options.signal?.removeEventListener('abort', cancel);
        upload.abort();
        if (outcome instanceof DeviceError) reject(outcome);
        else resolve(outcome);
      };
      this.jobs.set(id, { ...options, start: performance.now(), timings: {}, finish });
      if (this.closed) return this.close();
      if (options.signal?.aborted) return cancel();
      options.signal?.addEventListener('abort', cancel);
      this.post({ type: 'run', id, device, ...call, input: headerOf(input) });
      void sendChunks(this.send, id, input.bytes, upload.signal);
    });
  }

  /** Throws an `InputError` when the conversation cannot go on. */
  receive(frame: Frame): void {
    if (typeof frame === 'string') this.handle(decodeAgentMessage(frame));
    else {
      const chunk = decodeChunk(frame);
      this.jobs.get(chunk.id)?.arriving?.output.add(chunk);
    }
  }

  close(): void {
    this.closed = true;
    for (const id of [...this.jobs.keys()]) this.fail(id, failure('offline', phrase('job.offline')));
  }

  private handle(message: AgentMessage): void {
    if (message.type === 'error') throw new InputError('protocol.rejected', { detail: message.reason.text });
    if (message.type === 'welcome') {
      this.onWelcome({ devices: message.devices, npu: message.npu });
      return;
    }
    // Answers to a cancelled job may still be under way.
    const job = this.jobs.get(message.id);
    if (!job) return;
    switch (message.type) {
      case 'queued':
        job.onQueued?.(message.ahead);
        break;
      case 'timing':
        job.timings[message.stage] = message.ms;
        job.onTiming?.(message.stage, message.ms);
        break;
      case 'result': {
        const { origin, workspaceBytes, firstCall } = message;
        job.arriving = {
          output: new IncomingTensor(message.output),
          about: { origin, workspaceBytes, firstCall },
        };
        break;
      }
      case 'done': {
        if (!job.arriving?.output.complete) throw new InputError('protocol.incomplete');
        const networkMs = Math.max(0, performance.now() - job.start - message.agentMs);
        const { about, output } = job.arriving;
        job.finish({ ...about, output: output.tensor, timings: { ...job.timings, networkMs } });
        break;
      }
      case 'failed':
        this.fail(message.id, message.failure);
        break;
      default:
        message satisfies never;
    }
  }

  private fail(id: number, why: Failure): void {
    this.jobs.get(id)?.finish(new DeviceError(why));
  }

  private post(message: ClientMessage): void {
    if (!this.closed) void this.send(JSON.stringify(message));
  }
}
