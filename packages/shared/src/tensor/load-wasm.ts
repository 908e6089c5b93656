import { base64 } from '@scure/base';

/** Browsers, workers and Node all have this global, but only the DOM's types declare it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** A module exports the address of each of its arrays in this form. */
export interface Place {
  value: number;
}

/** Returns the exports of a module that wasm/compile.mjs has written. */
export function loadWasm<Kernels>(text: string): Kernels & { memory: { buffer: ArrayBuffer } } {
  const module = new WebAssembly.Module(new Uint8Array(base64.decode(text)));
  return new WebAssembly.Instance(module).exports as ReturnType<typeof loadWasm<Kernels>>;
}
