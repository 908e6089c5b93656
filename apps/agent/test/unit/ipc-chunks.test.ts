import { toTensor } from '@aclnn-playground/shared/tensor/tensor';
import { expect, test } from 'vitest';
import { IpcChunkReceiver, sendIpcChunks } from '../../src/devices/ipc-chunks.ts';

test('large tensors go ahead of their message, and small ones then stay in theirs', async () => {
  const chunkReceiver = new IpcChunkReceiver();
  const send = async (chunk) => chunkReceiver.add(structuredClone(chunk));
  for (const { lengths, inMessage } of [
    { lengths: [3, 2 ** 20 + 1, 5], inMessage: [0, 0, 0] },
    { lengths: [2, 7], inMessage: [2, 7] },
  ]) {
    const tensors = lengths.map((length) =>
      toTensor({
        dtype: 'uint8',
        shape: [length],
        bytes: new Uint8Array(length).map((_, i) => (i + length) % 251),
      }),
    );
    const message = await sendIpcChunks(tensors, send);
    expect(message.map(({ bytes }) => bytes.length)).toEqual(inMessage);
    const comparisons = chunkReceiver
      .takeTensors(message)
      .map(({ bytes }, i) => Buffer.compare(bytes, tensors[i].bytes));
    expect(comparisons).toEqual(lengths.map(() => 0));
  }
});
