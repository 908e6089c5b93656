import xxhash from 'xxhash-wasm';

const { create64, h64ToString } = await xxhash();

/** The hasher copies what it is given, so large data goes in piece by piece. */
const PIECE = 2 ** 20;

// The page never changes an object after it is made, so each large tensor is hashed only once.
const knownKeys = new WeakMap<object, string>();

function hash(data: string | Uint8Array): string {
  if (data.length <= PIECE && typeof data === 'string') return h64ToString(data);
  const hasher = create64();
  for (let at = 0; at < data.length; at += PIECE) hasher.update(data.slice(at, at + PIECE));
  return hasher.digest().toString(16);
}

function hashObject(value: object): string {
  if (value instanceof Uint8Array) return hash(value);
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => `${name}=${keyOf(field)}`);
  return hash(fields.sort().join());
}

/** Two values have the same key when they have the same content. The key is never stored. */
export function keyOf(value: unknown): string {
  if (typeof value === 'string') return `s${hash(value)}`;
  if (typeof value !== 'object' || value === null) return String(value);
  const key = knownKeys.get(value) ?? `o${hashObject(value)}`;
  knownKeys.set(value, key);
  return key;
}

export const sameContent = (a: unknown, b: unknown): boolean => a === b || keyOf(a) === keyOf(b);
