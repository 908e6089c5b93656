import { type FloatFormat, powerOfTwo } from '../numbers/float-format.ts';
import { FLOAT64 } from '../numbers/ieee.ts';
import { LARGEST_BLOCK } from '../reference/reference.ts';
import { loadWasm, type Place } from '../tensor/load-wasm.ts';
import type { Block, OrdinaryLimits } from './family.ts';
import { FLAG, MARKS, PLACEHOLDER } from './flags.ts';
import { MEASURE_WASM } from './measure-wasm.ts';
import { HISTOGRAM_BINS, type Tally } from './summary.ts';

type Doubles = 'INPUT' | 'DEVICE' | 'ROUNDED' | 'EXACT' | 'RESIDUAL' | 'ERRORS' | 'TOTALS';
type Tables = 'SPACINGS' | 'FLOAT64_SPACINGS';
type Words = 'ULPS' | 'FLAGS' | 'UNUSUAL' | 'HISTOGRAM' | 'FLAG_COUNTS';

interface Exports extends Record<Doubles | Tables | Words, Place> {
  findErrors(count: number): void;
  screen(count: number, above: number, below: number, resultBelow: number, wrongFlag: number): number;
  tally(count: number, wrongFlag: number, placeholder: number, lastBin: number): void;
}

const EXPONENT_FIELDS = 2048;

/** Each step works on the arrays that the one before has left in the module's memory. */
function createMeasuringLoop() {
  const wasm = loadWasm<Exports>(MEASURE_WASM);
  const { buffer } = wasm.memory;
  const doublesAt = (name: Doubles | Tables, length = LARGEST_BLOCK): Float64Array =>
    new Float64Array(buffer, wasm[name].value, length);
  const input = doublesAt('INPUT');
  const device = doublesAt('DEVICE');
  const rounded = doublesAt('ROUNDED');
  const exact = doublesAt('EXACT');
  const residual = doublesAt('RESIDUAL');
  const totals = doublesAt('TOTALS', 2);
  const unusual = new Int32Array(buffer, wasm.UNUSUAL.value, LARGEST_BLOCK);
  const histogram = new Int32Array(buffer, wasm.HISTOGRAM.value, HISTOGRAM_BINS);
  const byMark = new Int32Array(buffer, wasm.FLAG_COUNTS.value, MARKS.length);
  const all = new Int32Array(LARGEST_BLOCK).map((_, i) => i);

  function fillSpacings(name: Tables, { ulpAt }: FloatFormat): void {
    const table = doublesAt(name, EXPONENT_FIELDS);
    for (let field = 0; field < EXPONENT_FIELDS; field++) table[field] = ulpAt(powerOfTwo(field - 1023));
  }

  fillSpacings('FLOAT64_SPACINGS', FLOAT64);
  let tabledFormat: FloatFormat | undefined;

  return {
    errors: doublesAt('ERRORS'),
    flags: new Uint32Array(buffer, wasm.FLAGS.value, LARGEST_BLOCK),
    ulps: new Float32Array(buffer, wasm.ULPS.value, LARGEST_BLOCK),
    /** Fills `errors` for a block of real numbers. */
    findErrors(block: Block, format: FloatFormat): void {
      if (format !== tabledFormat) fillSpacings('SPACINGS', format);
      tabledFormat = format;
      device.set(block.device);
      exact.set(block.exact);
      residual.set(block.residual);
      wasm.findErrors(block.count);
    },
    /** Fills `flags` for the ordinary elements of that block, and returns the places of the others. */
    screen(block: Block, limits: OrdinaryLimits): Int32Array {
      const { above, below } = limits.input ?? { above: -1, below: Infinity };
      if (limits.input) input.set(block.inputs[0]);
      else input.fill(0, 0, block.count);
      rounded.set(block.rounded);
      const count = wasm.screen(block.count, above, below, limits.resultBelow, FLAG.notCorrectlyRounded);
      return unusual.subarray(0, count);
    },
    listAll: (count: number): Int32Array => all.subarray(0, count),
    /** Counts `errors` and `flags`, and fills `ulps`. */
    tally(count: number): Tally {
      histogram.fill(0);
      byMark.fill(0);
      wasm.tally(count, FLAG.notCorrectlyRounded, PLACEHOLDER, HISTOGRAM_BINS - 1);
      return { histogram, byMark, total: totals[0], max: totals[1] };
    },
  };
}

let loaded: ReturnType<typeof createMeasuringLoop> | undefined;

/** A block is measured without a pause, so all the meters of a thread can share the memory. */
export function loadMeasuringLoop(): NonNullable<typeof loaded> {
  loaded ??= createMeasuringLoop();
  return loaded;
}
