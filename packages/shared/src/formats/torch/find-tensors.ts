import { MAX_FILE_TENSORS, MAX_PICKLE_DEPTH, MAX_PICKLE_STEPS } from '../../limits.ts';
import { inputError } from '../../messages/any-phrase.ts';
import { Dict, Global, Instance, PersistentId, type Pickled } from './pickle.ts';

/** The allow-list says what each known maker stands for. Any other object is foreign, and is never opened. */
const MAKERS = new Map<string, 'tensor' | 'typedTensor' | 'wrapper' | 'subclass' | 'dict'>([
  ['torch._utils._rebuild_tensor', 'tensor'],
  ['torch._utils._rebuild_tensor_v2', 'tensor'],
  ['torch_npu.utils.storage._rebuild_npu_tensor', 'tensor'],
  ['torch._utils._rebuild_tensor_v3', 'typedTensor'],
  ['torch._utils._rebuild_parameter', 'wrapper'],
  ['torch._utils._rebuild_parameter_with_state', 'wrapper'],
  ['torch._tensor._rebuild_from_type_v2', 'subclass'],
  ['collections.OrderedDict', 'dict'],
  ['collections.defaultdict', 'dict'],
]);
/** `torch.max` and its like return named tuples of this module. */
const NAMED_TUPLES = 'torch.return_types.';
/** These values hold no tensor, so a file of only them is not blamed on them. */
const PLAIN_VALUES = /^(torch\.(Size|device)|_codecs\.encode|(__builtin__|builtins)\.(set|complex))$/;

const MAX_KEY_LENGTH = 200;

/** `args` are those of PyTorch's function that rebuilds the tensor. A typed one names its dtype among them. */
export interface PickledTensor {
  args: Pickled[];
  isTyped: boolean;
}

/** A foreign object is listed in the place of the tensors that it holds, with the name of its maker. */
export type Found = { name: string } & (PickledTensor | { foreign: string });

function nameMaker({ maker }: Instance): string {
  const named = maker instanceof Instance ? maker.maker : maker;
  return named instanceof Global ? named.name : '?';
}

function printKey(key: Pickled): string {
  if (typeof key === 'string') return key.slice(0, MAX_KEY_LENGTH);
  if (typeof key === 'boolean') return key ? 'True' : 'False';
  if (typeof key === 'number') return String(key);
  if (!Array.isArray(key)) return key === null ? 'None' : '?';
  const parts = key.slice(0, 4).map((part) => (Array.isArray(part) ? '…' : printKey(part)));
  return `(${parts.join(', ')})`;
}

/**
 * Lists the tensors inside a pickled value. A name is the keys and indexes on the way, joined by dots.
 * `file` names the file in a message.
 */
export function findTensors(file: string, root: Pickled): Found[] {
  const found: Found[] = [];
  const uses = new Map<string, number>();
  const ancestors = new Set<Pickled>();
  let firstForeign: string | undefined;
  let steps = 0;

  /** A pickle can reach one list in a billion ways, so the walk has a limit of its own. */
  function countStep(): void {
    if (++steps > MAX_PICKLE_STEPS)
      throw inputError('limit.pickleSteps', { name: file, max: MAX_PICKLE_STEPS });
  }

  function add(path: string, what: PickledTensor | { foreign: string }): void {
    if (found.length === MAX_FILE_TENSORS)
      throw inputError('limit.tensors', { name: file, max: MAX_FILE_TENSORS });
    let name = path;
    while (uses.has(name)) {
      const count = (uses.get(path) ?? 1) + 1;
      uses.set(path, count);
      name = `${path} (${count})`;
    }
    uses.set(name, 1);
    found.push({ name, ...what });
  }

  function holdsStorage(object: Instance): boolean {
    const seen = new Set<Pickled>([object]);
    for (const value of seen) {
      if (value instanceof PersistentId) return true;
      const inner = value instanceof Instance ? [value.args, value.items, value.states] : value;
      if (!(Array.isArray(inner) || inner instanceof Dict)) continue;
      for (const child of inner.values()) {
        countStep();
        if (typeof child === 'object' && !ancestors.has(child)) seen.add(child);
      }
    }
    return false;
  }

  function visitInstance(object: Instance, path: string): void {
    const { maker, args, items } = object;
    const name = nameMaker(object);
    const kind = maker instanceof Global ? MAKERS.get(name) : undefined;
    if (kind === 'tensor' || kind === 'typedTensor') add(path, { args, isTyped: kind === 'typedTensor' });
    else if (kind === 'dict') visit(items, path);
    else if (kind === 'wrapper' || name.startsWith(NAMED_TUPLES)) visit(args[0], path);
    else if (kind === 'subclass' && Array.isArray(args[2])) visit(new Instance(args[0], args[2]), path);
    else if (holdsStorage(object)) add(path, { foreign: name });
    else if (!PLAIN_VALUES.test(name)) firstForeign ??= name;
  }

  /** A container that holds itself is not entered again. */
  function visit(value: Pickled | undefined, path: string): void {
    countStep();
    const isContainer = Array.isArray(value) || value instanceof Dict;
    if (!(isContainer || value instanceof Instance) || ancestors.has(value)) return;
    if (ancestors.size === MAX_PICKLE_DEPTH)
      throw inputError('limit.pickleDepth', { name: file, max: MAX_PICKLE_DEPTH });
    ancestors.add(value);
    if (!isContainer) visitInstance(value, path);
    else for (const [key, item] of value.entries()) visit(item, joinKey(path, key));
    ancestors.delete(value);
  }

  visit(root, '');
  if (found.length === 0 && firstForeign)
    throw inputError('file.foreign', { name: file, maker: firstForeign });
  return found;
}

/** A name is cut off, since a few long keys could otherwise make gigabytes of names. */
function joinKey(path: string, key: Pickled): string {
  if (path.length > 2 * MAX_KEY_LENGTH) return path;
  return path ? `${path}.${printKey(key)}` : printKey(key);
}
