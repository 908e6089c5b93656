import { readDataUrl } from '../../browser/data-url.ts';
import type { Dumps } from '../../state/dumps.ts';
import float16 from './example-float16.zip?inline';
import float32 from './example-float32.zip?inline';

// msprobe wrote both dumps, of one small block that PyTorch ran on a CPU. They are part of this script, so that
// the example also opens after the agent has gone.

function readExample(name: string, address: string) {
  const files: [string, File][] = [[`${name}.zip`, new File([readDataUrl(address)], `${name}.zip`)]];
  return { chosen: { name, files, isOneFile: true } };
}

export const openExample = (dumps: Dumps): Promise<void> =>
  dumps.choose(
    { got: readExample('example-fp16', float16), expected: readExample('example-fp32', float32) },
    true,
  );
