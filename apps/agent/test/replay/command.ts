import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { findDifferences } from './differences.ts';

/** Runs a recorded command, and lists where its exit code and its JSON differ from the recording. */
export async function replayCommand({ command, code, file, json }, moreArgs = []) {
  const box = useSandbox();
  const result = await runCli([...command.split(' '), ...moreArgs], box);
  const text = file ? readFileSync(join(box.folder, file), 'utf8') : result.stdout;
  const actual = text === '' ? null : JSON.parse(text);
  if (json?.probe && actual?.probe) {
    // The sample keeps the rows of one operator in the dtypes of its day, so that it is small and the catalog can grow.
    actual.probe.rows = actual.probe.rows.filter((row) =>
      json.probe.rows.some(({ operator, dtype }) => operator === row.operator && dtype === row.dtype),
    );
  }
  return findDifferences({ code, json }, { code: result.code, json: actual });
}
