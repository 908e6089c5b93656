import { Simulator } from '../src/simulator/simulator.ts';

export function simulateCall(call, product = 'a2', context = {}) {
  return new Simulator(product).run(call, {
    signal: new AbortController().signal,
    onTiming() {},
    ...context,
  });
}
