export interface PaceOptions {
  signal?: AbortSignal;
  /** It gets the finished share of the work, from 0 to 1, at the end of each turn. */
  onProgress?(fraction: number): void;
  /** It lets other work go first, and resolves when the next turn begins. The default yields to the event loop. */
  endTurn?(): Promise<void>;
}

const TURN_MS = 50;

const yieldToEventLoop = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** A pace cuts one piece of long work into turns, so that it can be cancelled and others can use its thread. */
export class Pace {
  private turnStart = performance.now();
  private earlierTurnsMs = 0;

  constructor(private readonly options: PaceOptions) {}

  /** The time between turns belongs to other work, so it does not count. */
  get workMs(): number {
    return this.earlierTurnsMs + performance.now() - this.turnStart;
  }

  get isTurnOver(): boolean {
    return performance.now() - this.turnStart >= TURN_MS;
  }

  /** Resolves when the next turn begins, or rejects if the work has been cancelled by then. */
  async endTurn(fraction?: number): Promise<void> {
    const { signal, onProgress, endTurn = yieldToEventLoop } = this.options;
    if (fraction !== undefined) onProgress?.(fraction);
    this.earlierTurnsMs = this.workMs;
    await endTurn();
    signal?.throwIfAborted();
    this.turnStart = performance.now();
  }
}

/**
 * Calls `work` on `count` elements in blocks, in turns. A block should take less time than a turn. Loops that
 * get the same `Pace` share its turns.
 */
export async function forEachBlock(
  count: number,
  blockSize: number,
  work: (first: number, length: number) => void | Promise<void>,
  options: PaceOptions | Pace = {},
): Promise<void> {
  const pace = options instanceof Pace ? options : new Pace(options);
  for (let first = 0; first < count; first += blockSize) {
    await work(first, Math.min(blockSize, count - first));
    if (pace.isTurnOver) await pace.endTurn(Math.min(1, (first + blockSize) / count));
  }
}

/** Returns the options for one part of some work. Its progress fills the whole's from `from` to `to`. */
export function withinShare(
  { signal, endTurn, onProgress }: PaceOptions,
  from: number,
  to: number,
): PaceOptions {
  return { signal, endTurn, onProgress: (fraction) => onProgress?.(from + fraction * (to - from)) };
}
