import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import { MAX_SIMULATION_BYTES, MIB } from '@aclnn-playground/shared/limits';
import { Queue } from './queue.ts';

/** A simulation of this size never waits for memory, so edits go on. The limit on jobs bounds their sum. */
const SMALL_BYTES = MIB;

/**
 * A simulation keeps its tensors between its turns. One that does not fit beside those that have started waits
 * until it does. All the simulators share this memory.
 */
export class SimulationMemory {
  private readonly queue = new Queue(() => MAX_SIMULATION_BYTES);

  use<Result>(bytes: number, context: JobContext, simulate: () => Promise<Result>): Promise<Result> {
    return bytes <= SMALL_BYTES ? simulate() : this.queue.schedule(context, simulate, bytes);
  }
}
