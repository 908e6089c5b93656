import { type Columns, writeCsvTable } from '../formats/csv-table.ts';
import { printShape } from '../tensor/shape.ts';
import type { Attempt } from './attempt.ts';
import { ARGUMENT_COLUMNS, ATTEMPT_COLUMNS, originOf } from './attempt-columns.ts';
import { findThroughput, type Throughput } from './peak.ts';
import type { BenchPoint } from './schemas.ts';
import { listOtherDtypes } from './signature.ts';
import { ratesOf } from './statistics.ts';

type Row = Attempt<'bench'> & { point?: BenchPoint };

const isSimulated = (row: Row): boolean => originOf(row)?.kind === 'simulated';

function peakIn(unit: Throughput['unit'], { request, report }: Row): number | undefined {
  const throughput = report && findThroughput(request, report);
  return throughput?.unit === unit ? throughput.peak?.value : undefined;
}

const COLUMNS: Columns<Row> = {
  operator: ({ request }) => request.operator,
  dtype: ({ request }) => request.dtype,
  out_dtype: ({ request }) => request.outDtype,
  inplace: ({ request }) => request.inplace,
  product: (row) => originOf(row)?.product,
  elements: ({ point }) => point?.count,
  bytes: ({ point }) => point?.bytes,
  // A simulator's time has a column of its own, so that it cannot pass for a device's.
  device_ms: (row) => (isSimulated(row) ? undefined : row.point?.device.medianMs),
  simulator_ms: (row) => (isSimulated(row) ? row.point?.device.medianMs : undefined),
  launch_bound: ({ point }) => point?.launchBound,
  spread: ({ point }) => point?.device.spread,
  samples: ({ point }) => point?.device.samples,
  batch: ({ point }) => point?.batch,
  elements_per_second: ({ point }) => point && ratesOf(point).elementsPerSecond,
  gigabytes_per_second: ({ point }) => point && ratesOf(point).gigabytesPerSecond,
  end_to_end_ms: ({ point }) => point?.endToEnd?.medianMs,
  js_math_ms: ({ point }) => point?.cpu?.medianMs,
  sizes_timed: ({ report }) => report?.points.length ?? 0,
  sizes_skipped: ({ report }) => report?.skipped.length,
  sizes_total: ({ report }) => report?.total,
  ...ATTEMPT_COLUMNS,
  ...ARGUMENT_COLUMNS,
  other_dtypes: ({ request }) => listOtherDtypes(request).join(' '),
  steps: ({ report }) => report?.steps,
  shape: ({ point }) => point?.shape && printShape(point.shape),
  teraflops: (row) => (isSimulated(row) ? undefined : row.point && ratesOf(row.point).teraflops),
  computed_peak_teraflops: (row) => peakIn('TFLOPS', row),
  computed_peak_gigabytes_per_second: (row) => peakIn('GB/s', row),
};

/** Writes one CSV row for each size that was timed. A bench that timed none still gets a row. */
export function writeBenchCsv(benches: readonly Attempt<'bench'>[]): string {
  const rows = benches.flatMap((bench) =>
    bench.report?.points.length ? bench.report.points.map((point) => ({ ...bench, point })) : [bench],
  );
  return writeCsvTable(COLUMNS, rows);
}
