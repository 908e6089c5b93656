import { browserClient } from './connection/worker-link.ts';
import { loadPlotly } from './plots/plot.tsx';

const LATER_MS = 1500;

/** Fetches the rest of the page after its first paint, since the agent that serves it may go away. */
export async function preload(): Promise<void> {
  // Whatever fails here fails again, with a message, where it is needed.
  await loadPlotly().catch(() => {});
  setTimeout(browserClient, LATER_MS);
}
