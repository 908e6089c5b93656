import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { damage } from '../../test/arbitraries.ts';
import { Session } from './session.ts';
import { simulatorHost } from './simulator-host.ts';

const input = { dtype: 'float32', shape: [2, 2], strides: [2, 1], offset: 0, byteLength: 16 };
const call = {
  id: 1,
  device: 'sim:a2',
  operator: 'asin',
  dtype: 'int8',
  inplace: false,
  outDtype: 'float32',
};
const VALID = [
  { ...call, type: 'run', input },
  { ...call, type: 'sweep', from: '0', to: '1' },
  { ...call, type: 'call', inputs: [input], attributes: {} },
  { type: 'cancel', id: 1 },
  { type: 'ping' },
];
const CHUNK = new Uint8Array(Uint32Array.of(1, 0, 0, 0, 0, 0).buffer);

const message = fc.constantFrom(...VALID);
const value = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.nat(9),
  fc.array(fc.oneof(fc.nat(5), fc.maxSafeInteger()), { maxLength: 3 }),
);
const frames = fc.oneof(
  message.map((valid) => JSON.stringify(valid)),
  fc
    .tuple(message, damage)
    .map(([valid, applyDamage]) =>
      String(Buffer.from(applyDamage(new TextEncoder().encode(JSON.stringify(valid))))),
    ),
  fc
    .tuple(message, fc.constantFrom(...Object.keys(VALID[1]), 'inputs', 'attributes', '__proto__'), value)
    .map(([valid, key, other]) => JSON.stringify({ ...valid, [key]: other })),
  fc
    .tuple(fc.constantFrom(...Object.keys(input)), value)
    .map(([key, other]) => JSON.stringify({ ...VALID[0], input: { ...input, [key]: other } })),
  fc
    .tuple(fc.constantFrom(...Object.keys(input)), value)
    .map(([key, other]) => JSON.stringify({ ...VALID[2], inputs: [{ ...input, [key]: other }] })),
  fc.json(),
  fc.constant(CHUNK),
  damage.map((applyDamage) => applyDamage(CHUNK)),
  fc.uint8Array(),
);

test('whatever a client sends, it gets a reason, no view leaves its storage, and nothing stays reserved', async () => {
  let ran = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(frames, { maxLength: 12 }), async (given) => {
      const real = simulatorHost();
      const sent = [];
      const outside = [];
      let reserved = 0;
      const run = (deviceHandle) => (request, context) => {
        const { shape, strides, offset, bytes, dtype } = request.inputs[0];
        const last = shape.reduce((at, length, axis) => at + (length - 1) * strides[axis], offset);
        if (!shape.includes(0) && dtype === 'float32' && 4 * last >= bytes.length)
          outside.push(request.inputs[0]);
        ran++;
        return deviceHandle.run(request, context);
      };
      const reserve = () => {
        reserved++;
        return () => reserved--;
      };
      const session = new Session(
        {
          ...real,
          reserve,
          getDeviceHandle: (id) => ({ ...real.getDeviceHandle(id), run: run(real.getDeviceHandle(id)) }),
        },
        async (frame) => sent.push(frame),
      );
      for (const frame of ['{"type":"hello","protocol":1}', ...given, '{"type":"ping"}'])
        session.receive(frame);
      await vi.waitFor(() => expect(sent.some((frame) => String(frame).includes('pong'))).toBe(true));
      session.close();
      expect(sent.filter((frame) => String(frame).includes('error.unexpected'))).toEqual([]);
      expect({ reserved, outside }).toEqual({ reserved: 0, outside: [] });
    }),
    { numRuns: 3000 },
  );
  expect(ran).toBeGreaterThan(20);
});
