import { type ChildProcess, fork } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { presentInputs, replaceInputs } from '@aclnn-playground/shared/catalog/call';
import type { Activity } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, type Failure, failure } from '@aclnn-playground/shared/catalog/failure';
import type { CallContext } from '@aclnn-playground/shared/device';
import { phrase, phraseOf } from '@aclnn-playground/shared/messages/phrase';
import { buildEnvironment } from '../cann/install.ts';
import { TOKEN_VARIABLE } from '../server/access.ts';
import type { Backend, FromDeviceProcess, Task, TaskResults, ToDeviceProcess } from './ipc.ts';
import { IpcChunkReceiver, sendIpcChunks } from './ipc-chunks.ts';

const MAX_OUTPUT_CHARS = 4000;
/** aclFinalize may wait 2 seconds for the device's logs. */
const CLOSE_TIMEOUT_MS = 5000;
/** A turn is much shorter than this. A process that stays busy for longer is killed instead of closed. */
const TURN_GRACE_MS = 1000;
/** A process that is stuck in the driver survives SIGKILL until the driver returns. */
const KILL_TIMEOUT_MS = 1000;
/** After a process ends, its last output may still be in the pipe. */
const OUTPUT_DRAIN_MS = 50;

/**
 * The agent starts and controls a device's process through this class. A crash or a hang in that process
 * fails only the current task.
 */
export class DeviceProcessProxy {
  private readonly process: ChildProcess;
  private readonly ended: Promise<void>;
  private readonly chunkReceiver = new IpcChunkReceiver();
  private output = '';
  private onMessage?: (
    message: Exclude<FromDeviceProcess, { type: 'memory' | 'chunk' | 'releasing' }>,
  ) => void;
  private usable = true;
  private isReleasing = false;

  constructor(
    private readonly name: string,
    backend: Backend,
    private readonly timeoutSeconds: number,
    onMemory?: (memory: Activity['memory']) => void,
  ) {
    const { [TOKEN_VARIABLE]: _token, ...env } = process.env;
    this.process = fork(new URL('./device-process.js', import.meta.url), [JSON.stringify(backend)], {
      env: backend.kind === 'cann' ? buildEnvironment(backend.install, env) : env,
      execArgv: [],
      // Ctrl-C signals the terminal's whole process group, and CANN dumps a stack when it gets that signal.
      // Windows has no CANN, and would give a detached process a console and let it outlive the agent.
      detached: process.platform !== 'win32',
      serialization: 'advanced',
      // CANN can log to standard output, which would damage the output of --json.
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.output = (this.output + text).slice(-MAX_OUTPUT_CHARS);
      });
    }
    this.process.on('message', (message: FromDeviceProcess) => {
      if (message.type === 'memory') onMemory?.(message.memory);
      else if (message.type === 'chunk') this.chunkReceiver.add(message);
      else if (message.type === 'releasing') this.isReleasing = true;
      // Under `node --watch`, Node sends messages of its own, which have no type.
      else if (message.type) this.onMessage?.(message);
    });
    this.ended = new Promise((resolve) => {
      const end = (getFailure: () => Failure): void => {
        this.usable = false;
        setTimeout(() => {
          this.onMessage?.({ type: 'failed', failure: getFailure() });
          resolve();
        }, OUTPUT_DRAIN_MS);
      };
      this.process.on('exit', (code, signal) => end(() => this.describeExit(code, signal)));
      this.process.on('error', (error) => end(() => failure('crashed', phraseOf(error))));
    });
  }

  get alive(): boolean {
    return this.usable;
  }

  /** A native call cannot be interrupted, so a cancelled task still settles only when the process is free. */
  perform<Type extends Task['type']>(
    task: Task & { type: Type },
    context?: CallContext,
  ): Promise<TaskResults[Type]> {
    const cancel = (): void => void this.send({ type: 'cancel' });
    return new Promise((resolve, reject) => {
      const watchdog = setTimeout(() => {
        this.usable = false;
        this.process.kill('SIGKILL');
        const reason = phrase('device.timeout', { device: this.name, seconds: this.timeoutSeconds });
        this.onMessage?.({
          type: 'failed',
          failure: failure('timeout', reason, { hint: phrase('hint.restart') }),
        });
      }, this.timeoutSeconds * 1000);

      this.onMessage = (message) => {
        if (message.type === 'timing') return context?.onTiming(message.stage, message.ms);
        clearTimeout(watchdog);
        context?.signal.removeEventListener('abort', cancel);
        this.onMessage = undefined;
        if (message.type === 'failed') reject(new DeviceError(message.failure));
        else {
          const { result } = message;
          resolve(
            ('outputs' in result
              ? { ...result, outputs: this.chunkReceiver.takeTensors(result.outputs) }
              : result) as TaskResults[Type],
          );
        }
      };
      context?.signal.addEventListener('abort', cancel);
      this.output = '';
      void this.sendTask(task).then(() => {
        if (context?.signal.aborted) cancel();
      });
    });
  }

  /**
   * Asks the process to release its device, and kills it if that takes too long. A process that is busy has
   * `graceMs` to end its turn.
   */
  async close(graceMs = TURN_GRACE_MS): Promise<void> {
    this.usable = false;
    // Node's disconnect() never closes the channel if half a message has arrived.
    void this.send({ type: 'close' });
    if (await this.endsWithin(graceMs)) return;
    const isBusy = this.onMessage !== undefined && !this.isReleasing;
    if (!isBusy && (await this.endsWithin(CLOSE_TIMEOUT_MS))) return;
    this.process.kill('SIGKILL');
    if (await this.endsWithin(KILL_TIMEOUT_MS)) return;
    this.process.unref();
    this.process.channel?.unref();
    for (const stream of [this.process.stdout, this.process.stderr]) stream?.destroy();
  }

  private endsWithin(ms: number): Promise<boolean> {
    return Promise.race([this.ended.then(() => true), sleep(ms, false, { ref: false })]);
  }

  private async sendTask(task: Task): Promise<void> {
    if (task.type !== 'run') {
      void this.send(task);
      return;
    }
    const inputs = await sendIpcChunks(presentInputs(task.call), (chunk) => this.send(chunk));
    void this.send({ ...task, call: replaceInputs(task.call, inputs) });
  }

  /** A send fails only when the process has ended. The 'exit' event then reports the reason. */
  private send(message: ToDeviceProcess): Promise<void> {
    return new Promise((sent) => this.process.send(message, () => sent()));
  }

  private describeExit(code: number | null, signal: NodeJS.Signals | null): Failure {
    const device = this.name;
    const reason = signal
      ? phrase('device.crashed', { device, signal })
      : phrase('device.exited', { device, code: code ?? -1 });
    const detail = this.output.trim() || undefined;
    return failure('crashed', reason, { signal: signal ?? undefined, detail, hint: phrase('hint.restart') });
  }
}
