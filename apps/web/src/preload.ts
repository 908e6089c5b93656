import { loadPlotly } from './plots/plot.tsx';
import type { Connections } from './state/ports.ts';
import { LATER_VIEWS } from './views/views.tsx';

const LATER_MS = 1500;

/**
 * Fetches the rest of the page after its first paint, since the agent that serves it may go away.
 * Whatever fails here fails again, with a message, where it is needed.
 */
export async function preload(connections: Connections): Promise<void> {
  await Promise.allSettled([loadPlotly()]);
  setTimeout(() => {
    connections.browserSimulators();
    void Promise.allSettled(Object.values(LATER_VIEWS).map((load) => load()));
  }, LATER_MS);
}
