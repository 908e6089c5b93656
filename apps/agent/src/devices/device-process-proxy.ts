import { type ChildProcess, fork } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { presentInputs, replaceInputs } from '@aclnn-playground/shared/catalog/call';
import type { Activity } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, type Failure, failure } from '@aclnn-playground/shared/catalog/failure';
import type { CallContext } from '@aclnn-playground/shared/device';
import { phrase, phraseOf } from '@aclnn-playground/shared/messages/phrase';
import { buildEnvironment } from '../cann/install.ts';
import { TOKEN_VARIABLE } from '../server/access.ts';
import type {
  Backend,
  FromDeviceProcess,
  StartedTask,
  Task,
  TaskResults,
  ToDeviceProcess,
  TurnEnd,
} from './ipc.ts';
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
 * fails only the tasks that it has started.
 */
export class DeviceProcessProxy {
  private readonly process: ChildProcess;
  private readonly ended: Promise<void>;
  private readonly chunkReceiver = new IpcChunkReceiver();
  private output = '';
  /** The process is working on this turn. */
  private turn?: { context?: CallContext; end(message: TurnEnd): void };
  /** The first cause of the process's end is also the failure of its paused tasks. */
  private failure?: Failure;
  private nextTaskId = 0;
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
      else if (message.type === 'timing') this.turn?.context?.onTiming(message.stage, message.ms);
      else if (message.type === 'progress') this.turn?.context?.onProgress?.(message.fraction);
      // Under `node --watch`, Node sends messages of its own, which have no type.
      else if (message.type) this.turn?.end(message);
    });
    this.ended = new Promise((resolve) => {
      const end = (getFailure: () => Failure): void => {
        this.usable = false;
        setTimeout(() => {
          this.fail(getFailure());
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

  /**
   * Call this only while the process works on no other turn. A native call cannot be interrupted, so a task
   * can be cancelled only between its turns: `context.endTurn` rejects then.
   */
  async perform<Type extends Task['type']>(
    task: Task & { type: Type },
    context?: CallContext,
  ): Promise<TaskResults[Type]> {
    const id = this.nextTaskId++;
    let end = await this.watchTurn(() => this.sendTask({ ...task, id, untimed: context?.untimed }), context);
    while (end.type === 'paused') {
      await context?.endTurn?.().catch((error) => {
        void this.send({ type: 'cancel', id });
        throw error;
      });
      end = await this.watchTurn(() => this.send({ type: 'resume', id }), context);
    }
    if (end.type === 'failed') throw new DeviceError(end.failure);
    const { result } = end;
    return (
      'outputs' in result ? { ...result, outputs: this.chunkReceiver.takeTensors(result.outputs) } : result
    ) as TaskResults[Type];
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
    const isBusy = this.turn !== undefined && !this.isReleasing;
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

  private watchTurn(begin: () => Promise<void>, context?: CallContext): Promise<TurnEnd> {
    return new Promise((resolve) => {
      if (this.failure) return resolve({ type: 'failed', failure: this.failure });
      const watchdog = setTimeout(() => {
        this.usable = false;
        this.process.kill('SIGKILL');
        const reason = phrase('device.timeout', { device: this.name, seconds: this.timeoutSeconds });
        this.fail(failure('timeout', reason, { hint: phrase('hint.restart') }));
      }, this.timeoutSeconds * 1000);
      const end = (message: TurnEnd): void => {
        clearTimeout(watchdog);
        this.turn = undefined;
        resolve(message);
      };
      this.turn = { context, end };
      this.output = '';
      void begin();
    });
  }

  private fail(cause: Failure): void {
    this.failure ??= cause;
    this.turn?.end({ type: 'failed', failure: this.failure });
  }

  private async sendTask(task: StartedTask): Promise<void> {
    if (task.type !== 'run') return this.send(task);
    const inputs = await sendIpcChunks(presentInputs(task.call), (chunk) => this.send(chunk));
    return this.send({ ...task, call: replaceInputs(task.call, inputs) });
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
