import { onTestFinished, vi } from 'vitest';

export const PAUSE_MS = 1e6;

/** Each reading of this clock takes `stepMs`, and each pause between turns takes far longer than all the work. */
export function useTurns(stepMs = 60) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += stepMs));
  onTestFinished(() => clock.mockRestore());
  const controller = new AbortController();
  const seen = { turns: 1, fractions: [], timings: {} };
  const context = {
    signal: controller.signal,
    onTiming: (stage, ms) => Object.assign(seen.timings, { [stage]: ms }),
    onProgress: (fraction) => seen.fractions.push(fraction),
    async endTurn() {
      seen.turns++;
      now += PAUSE_MS;
    },
  };
  return { context, controller, seen };
}
