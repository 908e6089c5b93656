import { setFlagsFromString } from 'node:v8';

// V8 counts short-lived tensors against a limit that depends on the size of its heap, which is small here.
// Without this flag, V8 pauses the process for a full garbage collection every few megabytes.
setFlagsFromString('--heap-growing-percent=500');

/** Work with many small objects and few tensors needs no such room, and stays far smaller without it. */
export const keepHeapSmall = (): void => setFlagsFromString('--heap-growing-percent=30');
