import { zipSync } from 'fflate';

// These write pickles by hand, from Python's documentation of the format, so that a test can hold what no library writes.

const latin1 = (text) => Buffer.from(text, 'latin1');
export const global = (module, name) => `c${module}\n${name}\n`;
export const text = (word) => `X${Buffer.from(Uint32Array.of(word.length).buffer).toString('latin1')}${word}`;
export const integer = (value) =>
  `\x8a\x08${Buffer.from(BigInt64Array.of(BigInt(value)).buffer).toString('latin1')}`;
export const tuple = (...items) => `(${items.join('')}t`;
export const call = (maker, ...args) => `${maker}${tuple(...args)}R`;

export function tensor(storageClass, shape, strides, offset = 0) {
  const storage = `${tuple(text('storage'), global('torch', storageClass), text('0'), text('cpu'), integer(0))}Q`;
  const layout = [integer(offset), tuple(...shape.map(integer)), tuple(...strides.map(integer))];
  return call(global('torch._utils', '_rebuild_tensor_v2'), storage, ...layout, '\x89', '}');
}

/** `body` is the pickle without its first and its last opcode. Every tensor in it has the one storage. */
export function torchSave(body, storage = new Uint8Array(), more = {}) {
  const members = {
    'data.pkl': latin1(`\x80\x02${body}.`),
    byteorder: latin1('little'),
    'data/0': storage,
    ...more,
  };
  const placed = Object.entries(members).map(([path, bytes]) => [`tensor/${path}`, bytes]);
  return zipSync(Object.fromEntries(placed), { level: 0 });
}
