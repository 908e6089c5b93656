// Start this file with `pnpm bench [name...]`. Each figure and its baseline are measured in turns.
// docs/performance.md gives the methods.
import { cpus } from 'node:os';
import { buildStandIn } from '../apps/agent/test/stand-in/build.ts';
import { analysis } from './analysis.ts';
import { busy } from './busy-host.ts';
import { large, sweep } from './command-line.ts';
import { dumps } from './dumps.ts';
import { csv } from './export.ts';
import { formats } from './formats.ts';
import { formula } from './formula.ts';
import { load, soak } from './load.ts';
import { page, size } from './page.ts';
import { reading } from './reading.ts';
import { sums } from './sums.ts';
import { transfer } from './transfer.ts';

const BENCHMARKS = {
  analysis,
  transfer,
  page,
  formats,
  formula,
  sums,
  sweep,
  busy,
  large,
  reading,
  csv,
  dumps,
  size,
  load,
  soak,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !(name in BENCHMARKS)))
  throw new Error(`The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`);
buildStandIn();
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}. No NPU: the device is the simulator or the stand-in.`,
);
for (const [name, benchmark] of Object.entries(BENCHMARKS))
  if (asked.length === 0 || asked.includes(name)) await benchmark();
