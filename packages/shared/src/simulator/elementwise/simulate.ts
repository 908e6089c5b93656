import type { Simulation } from '../simulation.ts';

export const simulateElementwise: Simulation = async () => {
  throw new Error('NOT BUILT');
};
