import { MAX_ELEMENTS } from '../../limits.ts';
import { InputError } from '../../messages/phrase.ts';
import type { Value } from '../../numbers/value.ts';

/** The garbage collector does not copy blocks of this size. */
const BLOCK_BITS = 16;
const BLOCK = 1 << BLOCK_BITS;

/** The list grows block by block, because one growing array would take three times the memory. */
export class ValueList {
  length = 0;
  hasComplex = false;
  private readonly blocks: Value[][] = [];
  private last: Value[] = [];

  push(value: Value): void {
    const offset = this.length & (BLOCK - 1);
    if (offset === 0) {
      if (this.length >= MAX_ELEMENTS) throw new InputError('limit.values', { max: MAX_ELEMENTS });
      this.last = this.length === 0 ? [] : new Array(BLOCK);
      this.blocks.push(this.last);
    }
    if (typeof value === 'object') this.hasComplex = true;
    this.last[offset] = value;
    this.length++;
  }

  at(index: number): Value {
    return this.blocks[index >> BLOCK_BITS][index & (BLOCK - 1)];
  }

  *[Symbol.iterator](): Iterator<Value> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
