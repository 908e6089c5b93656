import { setFlagsFromString } from 'node:v8';

// V8 counts passing tensors against a limit that follows its own small heap. Left alone, it stops
// everything for a full collection every few megabytes.
setFlagsFromString('--heap-growing-percent=500');
