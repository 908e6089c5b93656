import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import type { TextList } from '@aclnn-playground/shared/dumps/diff/export';
import { MIB } from '@aclnn-playground/shared/limits';

/** A spool keeps a long text in a temporary file. A short one needs no file, and stays in memory. */
export class Spool implements TextList {
  private fd?: number;
  private pending = '';

  push(text: string): void {
    this.pending += text;
    if (this.pending.length < MIB) return;
    if (this.fd === undefined) {
      const path = join(tmpdir(), `aclnn-playground-${randomUUID()}.tmp`);
      this.fd = fs.openSync(path, 'wx+', 0o600);
      // Without a name, the file goes with the process, however that ends.
      fs.unlinkSync(path);
    }
    fs.writeFileSync(this.fd, this.pending);
    this.pending = '';
  }

  *[Symbol.iterator](): Generator<string> {
    const decoder = new StringDecoder();
    const bytes = Buffer.alloc(MIB);
    for (let at = 0, length = MIB; this.fd !== undefined && length > 0; at += length) {
      length = fs.readSync(this.fd, bytes, 0, MIB, at);
      yield decoder.write(bytes.subarray(0, length));
    }
    yield this.pending;
  }
}
