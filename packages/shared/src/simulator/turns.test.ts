import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callOf } from '../../test/helpers.ts';
import { PAUSE_MS, useTurns } from '../../test/turns.ts';
import { measure } from '../jobs/trial.ts';
import { forEachBlock, Pace } from '../pace.ts';
import { Simulator } from './simulator.ts';
import { workingBytes } from './working-bytes.ts';

const simulator = new Simulator('a2');
const tensorOf = (storage, layout) => ({
  dtype: 'float32',
  bytes: new Uint8Array(storage.buffer),
  ...layout,
});
const vectorOf = (count) => tensorOf(new Float32Array(count), { shape: [count], strides: [1], offset: 0 });

test('in turns, a view and an in-place call give the bits of IEEE’s square root', async () => {
  const { context, seen } = useTurns();
  const length = fc.integer({ min: 30, max: 40 });
  const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(length, length, length),
      order,
      fc.integer({ min: 1, max: 2 }),
      fc.nat(3),
      fc.boolean(),
      async (shape, axes, step, offset, inplace) => {
        const strides = axes.map((axis) => step * 40 ** axis);
        const storage = Float32Array.from({ length: 2 * 40 ** 3 + 3 }, (_, i) => i + 0.5);
        const places = [];
        for (let i = 0; i < shape[0]; i++)
          for (let j = 0; j < shape[1]; j++)
            for (let k = 0; k < shape[2]; k++)
              places.push(offset + i * strides[0] + j * strides[1] + k * strides[2]);
        const expected = inplace ? storage.slice() : new Float32Array(places.length);
        for (const [index, at] of places.entries()) expected[inplace ? at : index] = Math.sqrt(storage[at]);

        const turnsBefore = seen.turns;
        const call = callOf('sqrt', [tensorOf(storage, { shape, strides, offset })], { inplace });
        const { outputs } = await simulator.run(call, context);
        expect(Buffer.compare(outputs[0].bytes, new Uint8Array(expected.buffer))).toBe(0);
        expect(seen.turns - turnsBefore).toBeGreaterThan(5);
      },
    ),
    { numRuns: 20 },
  );
});

test('progress rises to 1, and no time of a call or a trial includes the pauses', async () => {
  const { context, seen } = useTurns();
  await simulator.run(callOf('sqrt', [vectorOf(4 * 4096)]), context);
  expect(seen.fractions).toEqual([0.25, 0.5, 0.75, 1]);
  expect(seen.timings.simulatorMs).toBeLessThan(PAUSE_MS);

  for (const what of ['device', 'endToEnd']) {
    const turnsBefore = seen.turns;
    const trial = { call: callOf('sqrt', [{ dtype: 'float32', shape: [8192] }]), batch: 1, ms: 0, what };
    expect((await measure(simulator, trial, context)).ms[0]).toBeLessThan(PAUSE_MS);
    expect(seen.turns - turnsBefore).toBe(2);
  }
});

test('a cancel ends the work at the next turn, also while a view is copied', async () => {
  const { context, controller, seen } = useTurns();
  controller.abort(new Error('stopped'));
  const view = { ...vectorOf(1), shape: [2 ** 20], strides: [0] };
  await expect(simulator.run(callOf('sqrt', [view]), context)).rejects.toThrow('stopped');
  expect(seen).toEqual({ turns: 2, fractions: [], timings: {} });
});

test('many short loops share the turns of their work', async () => {
  const { context, seen } = useTurns(10);
  const pace = new Pace(context);
  for (let row = 0; row < 20; row++) await forEachBlock(1, 1, () => {}, pace);
  expect(seen.turns).toBe(5);
});

test('the memory of a simulation counts the copies that a view and an in-place call need', () => {
  const broadcast = { ...vectorOf(1), shape: [100], strides: [0] };
  expect(workingBytes(callOf('sqrt', [vectorOf(100)]))).toBe(400 + 400);
  expect(workingBytes(callOf('sqrt', [broadcast], { inplace: true }))).toBe(4 + 400 + 400 + 4);
});
