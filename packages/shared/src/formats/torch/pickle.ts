import { MAX_PICKLE_STEPS } from '../../limits.ts';
import { dataViewOf } from '../byte-source.ts';

// A pickle is a program for a stack machine. This machine only builds data: a call is recorded, and never made.

/** A global is a name such as `torch.FloatStorage`. It is never looked up. */
export class Global {
  constructor(readonly name: string) {}
}

/** An instance is what Python would get by calling `maker`. It keeps all that the pickle adds to it later. */
export class Instance {
  readonly items = new Dict();
  readonly states: Pickled[] = [];

  constructor(
    readonly maker: Pickled,
    readonly args: Pickled[],
  ) {}
}

/** The pickle leaves this object out, and only identifies it. */
export class PersistentId {
  constructor(readonly id: Pickled) {}
}

export class Dict extends Map<Pickled, Pickled> {}

/** Lists, tuples and sets are all arrays. Bytes are of no use here, and become null. */
export type Pickled = null | boolean | number | string | Pickled[] | Dict | Global | Instance | PersistentId;

export class PickleError extends Error {
  constructor(readonly reason: 'damaged' | 'cutShort' | 'tooLong') {
    super(reason);
  }
}

const decoder = new TextDecoder();
const NEWLINE = 0x0a;
const STOP = 0x2e;
const NEWEST_PROTOCOL = 5;

function expect(isTrue: boolean): asserts isTrue {
  if (!isTrue) throw new PickleError('damaged');
}

class Machine {
  readonly persistentIds: PersistentId[] = [];
  private readonly stack: Pickled[] = [];
  private readonly marks: number[] = [];
  private readonly memo = new Map<number, Pickled>();

  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
  ) {}

  run(): Pickled {
    for (let step = 0; step < MAX_PICKLE_STEPS; step++) {
      const opcode = this.readUnsigned(1);
      if (opcode === STOP) return this.pop();
      const value = this.execute(opcode);
      if (value !== undefined) this.stack.push(value);
    }
    throw new PickleError('tooLong');
  }

  private read(length: number): Uint8Array {
    if (length > this.bytes.length - this.at) throw new PickleError('cutShort');
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  private readUnsigned(length: number): number {
    return this.read(length).reduceRight((value, byte) => 256 * value + byte, 0);
  }

  /** An integer beyond 2^53 is rounded. No shape and no offset is so large. */
  private readSigned(length: number): number {
    const bytes = this.read(length);
    if (bytes[length - 1] >= 0x80)
      return -1 - bytes.reduceRight((value, byte) => 256 * value + 255 - byte, 0);
    return bytes.reduceRight((value, byte) => 256 * value + byte, 0);
  }

  private readText(lengthBytes: number): string {
    return decoder.decode(this.read(this.readUnsigned(lengthBytes)));
  }

  private skipBytes(lengthBytes: number): null {
    this.read(this.readUnsigned(lengthBytes));
    return null;
  }

  private readLine(): string {
    const end = this.bytes.indexOf(NEWLINE, this.at);
    if (end < 0) throw new PickleError('cutShort');
    return decoder.decode(this.read(end + 1 - this.at)).slice(0, -1);
  }

  private take(count: number): Pickled[] {
    expect(this.stack.length - (this.marks.at(-1) ?? 0) >= count);
    return this.stack.splice(this.stack.length - count);
  }

  private pop(): Pickled {
    return this.take(1)[0];
  }

  private takeToMark(): Pickled[] {
    const mark = this.marks.pop();
    expect(mark !== undefined);
    return this.stack.splice(mark);
  }

  private remember(slot: number): Pickled {
    const value = this.pop();
    this.memo.set(slot, value);
    return value;
  }

  private recall(slot: number): Pickled {
    const value = this.memo.get(slot);
    expect(value !== undefined);
    return value;
  }

  private append(items: Pickled[]): Pickled {
    const target = this.pop();
    const list = target instanceof Instance ? target.states : target;
    expect(Array.isArray(list));
    for (const item of items) list.push(item);
    return target;
  }

  private setItems(keysAndValues: Pickled[]): Pickled {
    const target = this.pop();
    const dict = target instanceof Instance ? target.items : target;
    expect(dict instanceof Dict && keysAndValues.length % 2 === 0);
    for (let i = 0; i < keysAndValues.length; i += 2) dict.set(keysAndValues[i], keysAndValues[i + 1]);
    return target;
  }

  private instantiate([maker, args]: Pickled[]): Instance {
    expect(Array.isArray(args));
    return new Instance(maker, args);
  }

  private nameGlobal([module, name]: Pickled[]): Global {
    expect(typeof module === 'string' && typeof name === 'string');
    return new Global(`${module.slice(0, 200)}.${name.slice(0, 200)}`);
  }

  private identify(): PersistentId {
    const found = new PersistentId(this.pop());
    this.persistentIds.push(found);
    return found;
  }

  /** Returns what the opcode pushes, if anything. The names are those of Python's pickletools. */
  private execute(opcode: number): Pickled | undefined {
    // biome-ignore format: a table is easier to read with one line for each opcode.
    switch (opcode) {
      case 0x80: expect(this.readUnsigned(1) <= NEWEST_PROTOCOL); return undefined; // PROTO
      case 0x95: this.read(8); return undefined; // FRAME
      case 0x28: this.marks.push(this.stack.length); return undefined; // MARK
      case 0x30: this.pop(); return undefined; // POP
      case 0x31: this.takeToMark(); return undefined; // POP_MARK

      case 0x71: return this.remember(this.readUnsigned(1)); // BINPUT
      case 0x72: return this.remember(this.readUnsigned(4)); // LONG_BINPUT
      case 0x94: return this.remember(this.memo.size); // MEMOIZE
      case 0x68: return this.recall(this.readUnsigned(1)); // BINGET
      case 0x6a: return this.recall(this.readUnsigned(4)); // LONG_BINGET

      case 0x4e: return null; // NONE
      case 0x88: return true; // NEWTRUE
      case 0x89: return false; // NEWFALSE
      case 0x4b: return this.readUnsigned(1); // BININT1
      case 0x4d: return this.readUnsigned(2); // BININT2
      case 0x4a: return this.readSigned(4); // BININT
      case 0x8a: return this.readSigned(this.readUnsigned(1)); // LONG1
      case 0x8b: return this.readSigned(this.readUnsigned(4)); // LONG4
      case 0x47: return dataViewOf(this.read(8)).getFloat64(0); // BINFLOAT
      case 0x8c: case 0x55: return this.readText(1); // SHORT_BINUNICODE, SHORT_BINSTRING
      case 0x58: case 0x54: return this.readText(4); // BINUNICODE, BINSTRING
      case 0x43: return this.skipBytes(1); // SHORT_BINBYTES
      case 0x42: return this.skipBytes(4); // BINBYTES
      case 0x8e: case 0x96: return this.skipBytes(8); // BINBYTES8, BYTEARRAY8

      case 0x29: case 0x5d: case 0x8f: return []; // EMPTY_TUPLE, EMPTY_LIST, EMPTY_SET
      case 0x85: case 0x86: case 0x87: return this.take(opcode - 0x84); // TUPLE1, TUPLE2, TUPLE3
      case 0x74: case 0x91: return this.takeToMark(); // TUPLE, FROZENSET
      case 0x61: case 0x62: return this.append(this.take(1)); // APPEND, BUILD
      case 0x65: case 0x90: return this.append(this.takeToMark()); // APPENDS, ADDITEMS
      case 0x7d: return new Dict(); // EMPTY_DICT
      case 0x73: return this.setItems(this.take(2)); // SETITEM
      case 0x75: return this.setItems(this.takeToMark()); // SETITEMS

      case 0x63: return this.nameGlobal([this.readLine(), this.readLine()]); // GLOBAL
      case 0x93: return this.nameGlobal(this.take(2)); // STACK_GLOBAL
      case 0x52: case 0x81: return this.instantiate(this.take(2)); // REDUCE, NEWOBJ
      case 0x92: return this.instantiate(this.take(3)); // NEWOBJ_EX
      case 0x51: return this.identify(); // BINPERSID
      default: throw new PickleError('damaged');
    }
  }
}

export interface Pickle {
  value: Pickled;
  /** The next pickle, if there is one, starts at this byte. */
  end: number;
  persistentIds: PersistentId[];
}

/** Reads protocols 2 to 5, or throws a `PickleError`. */
export function readPickle(bytes: Uint8Array, start = 0): Pickle {
  const machine = new Machine(bytes, start);
  const value = machine.run();
  return { value, end: machine.at, persistentIds: machine.persistentIds };
}
