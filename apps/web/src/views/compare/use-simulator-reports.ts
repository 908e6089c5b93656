import { useEffect, useRef } from 'react';
import { isSimulated } from '../../connection/places.ts';
import { deviceReportsOf } from '../../state/device-reports.ts';
import { useApp } from '../../state/use-app.ts';
import type { Side } from './sides.ts';

/** A simulator works on its report only while it is on show. An NPU may have other users, so it waits for a click. */
export function useSimulatorReports(sides: readonly Side[]): void {
  const reports = deviceReportsOf(useApp());
  const shown = useRef<string[]>([]);

  useEffect(() => {
    const simulators = sides.filter(({ place }) => place && isSimulated(place));
    const ids = simulators.map(({ id }) => id);
    for (const id of shown.current) if (!ids.includes(id)) reports.stop(id, false);
    shown.current = ids;
    for (const { place, report, failure, isStopped } of simulators)
      if (place && !report && !failure && !isStopped) void reports.measure(place);
  });

  useEffect(
    () => () => {
      for (const id of shown.current) reports.stop(id, false);
    },
    [reports],
  );
}
