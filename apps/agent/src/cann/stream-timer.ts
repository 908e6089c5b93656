import type { Cann } from './cann.ts';
import {
  DEVICE_TO_DEVICE,
  EVENT_NOT_READY,
  EVENT_TIME_LINE,
  type Event,
  MALLOC_HUGE_FIRST,
  type Memory,
  type Out,
  type Stream,
} from './prototypes.ts';
import { Scope } from './scope.ts';

// Phase two is the host's work. An idle stream would pass the start event at once and then wait for each launch,
// so a short kernel would be timed at the host's pace. The timer therefore holds the stream: it queues copies
// before the start event, and checks that they were still running when the last launch had been queued.
// aclrtValueWait would be simpler, but CANN 8.1 lacks it. aclrtMemsetAsync fills its bytes on the host on most chips.

/** The device needs several times longer for a copy of this size than the host needs to queue it. */
const COPY_BYTES = 64 * 2 ** 20;
/** The copies and a batch's kernels must fit in the stream's queue together. */
const MAX_COPIES = 256;
/** A longer hold would keep other jobs waiting. */
const MAX_HOLD_MS = 100;
const GROWTH = 4;
/** A hold shrinks a little after each success, so that one pause of the host does not slow all later calls. */
const SHRINKAGE = 0.95;

interface DeviceTime {
  ms: number;
  /** The stream could not be held, so the time may include the host's launch work. */
  launchBound: boolean;
}

export interface Launches {
  /** Queues the kernels. */
  launch(): void;
  /** Makes the launches ready to be queued once more, on the same inputs. */
  prepareAgain(): void;
}

/** A `StreamTimer` runs launches on a stream, and measures how long the device works on them. */
export class StreamTimer {
  /** The guard is one copy before the start, because CANN can be late to notice that an event was reached. */
  private readonly guard: Event;
  private readonly start: Event;
  private readonly end: Event;
  /** This map has the number of copies that should be enough for each kind of work. */
  private readonly holds = new Map<string, number>();
  /** No hold was long enough for these kinds, probably because their phase two waits for the stream. */
  private readonly neverHeld = new Set<string>();
  private fastestCopyMs = Infinity;

  /** `resources` releases the events. */
  constructor(
    private readonly cann: Cann,
    private readonly stream: Stream,
    resources: Scope,
  ) {
    const createEvent = (): Event => {
      // CANN documents only this kind of event as safe to record more than once.
      const event = cann.readOutParameter<Event>('aclrtCreateEventExWithFlag', (out) =>
        cann.api.aclrtCreateEventExWithFlag(out, EVENT_TIME_LINE),
      );
      resources.defer(() => cann.call('aclrtDestroyEvent', event));
      return event;
    };
    this.guard = createEvent();
    this.start = createEvent();
    this.end = createEvent();
  }

  /** Runs the launches and waits for them. Launches of one `kind` should cost the host about the same. */
  measure(kind: string, launches: Launches): DeviceTime {
    return Scope.use((scope) => {
      const scratch = this.allocateScratch(scope);
      if (!scratch) return this.measureWithoutHold(launches);

      let copies = this.holds.get(kind) ?? 1;
      for (;;) {
        const held = this.attempt(launches, scratch, Math.ceil(copies));
        const time = { ms: this.readElapsedMs(this.start, this.end), launchBound: !held };
        if (held) {
          this.holds.set(kind, Math.max(1, copies * SHRINKAGE));
          this.neverHeld.delete(kind);
        }
        if (held !== false || this.neverHeld.has(kind)) return time;

        const longest = this.findLongestHold();
        if (copies >= longest) {
          this.holds.delete(kind);
          this.neverHeld.add(kind);
          return time;
        }
        copies = Math.min(copies * GROWTH, longest);
        launches.prepareAgain();
      }
    });
  }

  /** Runs the launches once and waits for them. */
  measureWithoutHold(launches: Launches): DeviceTime {
    this.queueAndWait(() => this.queueBetweenEvents(launches));
    return { ms: this.readElapsedMs(this.start, this.end), launchBound: true };
  }

  /** The memory is taken after the call's own and only for this call, so it never makes a call fail. */
  private allocateScratch(scope: Scope): Memory | null {
    const { cann } = this;
    if (!cann.api.aclrtMemcpyAsync || !cann.api.aclrtQueryEventStatus) return null;
    const out: Out<Memory> = [null];
    if (!cann.succeeded('aclrtMalloc', cann.api.aclrtMalloc(out, 2 * COPY_BYTES, MALLOC_HUGE_FIRST)))
      return null;
    const [scratch] = out;
    if (scratch) scope.defer(() => cann.call('aclrtFree', scratch));
    return scratch;
  }

  /** Tells whether the hold outlasted the launches. Returns undefined if CANN refused a part of the hold. */
  private attempt(launches: Launches, scratch: Memory, copies: number): boolean | undefined {
    const { cann, stream, guard } = this;
    const target = (scratch + BigInt(COPY_BYTES)) as Memory;
    const queueCopy = (): boolean =>
      cann.succeeded(
        'aclrtMemcpyAsync',
        cann.api.aclrtMemcpyAsync?.(target, COPY_BYTES, scratch, COPY_BYTES, DEVICE_TO_DEVICE, stream),
      );
    return this.queueAndWait(() => {
      let copying = true;
      for (let i = 0; i < copies && copying; i++) copying = queueCopy();
      cann.call('aclrtRecordEvent', guard, stream);
      copying &&= queueCopy();
      this.queueBetweenEvents(launches);
      const status: Out<number> = [null];
      const answered =
        copying && cann.succeeded('aclrtQueryEventStatus', cann.api.aclrtQueryEventStatus?.(guard, status));
      return answered ? status[0] === EVENT_NOT_READY : undefined;
    });
  }

  private queueBetweenEvents(launches: Launches): void {
    this.cann.call('aclrtRecordEvent', this.start, this.stream);
    launches.launch();
    this.cann.call('aclrtRecordEvent', this.end, this.stream);
  }

  private queueAndWait<Result>(queue: () => Result): Result {
    const { cann, stream } = this;
    let result: Result;
    try {
      result = queue();
    } catch (error) {
      // aclrtFree does not wait for the stream, and a failed launch may have queued some of its kernels.
      const status = cann.api.aclrtSynchronizeStream(stream);
      throw status === 0 ? error : cann.createBrokenStreamError(error, status);
    }
    cann.call('aclrtSynchronizeStream', stream);
    return result;
  }

  /** Returns a number of copies. The last attempt had one copy between the guard and the start. */
  private findLongestHold(): number {
    this.fastestCopyMs = Math.min(this.fastestCopyMs, this.readElapsedMs(this.guard, this.start));
    return Math.min(MAX_COPIES, Math.floor(MAX_HOLD_MS / this.fastestCopyMs));
  }

  private readElapsedMs(from: Event, to: Event): number {
    return this.cann.readOutParameter<number>('aclrtEventElapsedTime', (ms) =>
      this.cann.api.aclrtEventElapsedTime(ms, from, to),
    );
  }
}
