import { Histogram } from '../../components/histogram.tsx';
import { hasElements } from './figure.ts';
import { Inspector } from './inspector.tsx';
import { PlotCard } from './plot-card.tsx';
import { ResultTable } from './result-table.tsx';
import { SampleNote } from './sample-note.tsx';
import {
  type SelectedResult,
  useIsStale,
  useScaleFor,
  useSelectedResult,
  useShown,
  useShownAfterPlot,
} from './use-results.ts';
import { Verdicts } from './verdicts.tsx';

export { Rewrites } from './rewrites.tsx';
export { StepStrip } from './step-strip.tsx';

function useResultWithElements(): SelectedResult | undefined {
  const result = useSelectedResult(useShownAfterPlot());
  return result?.report.summary.count ? result : undefined;
}

export function Plots() {
  const shown = useShown();
  const busy = useIsStale();
  const hasPoints = shown?.results.some(hasElements);
  return shown && hasPoints && <PlotCard set={shown} busy={busy} />;
}

export function Elements() {
  const result = useResultWithElements();
  const scale = useScaleFor(result?.report);
  const busy = useIsStale();
  return (
    result && (
      <>
        <ResultTable result={result} busy={busy} />
        {scale === 'ulp' && (
          <Histogram bins={result.report.summary.histogram} busy={busy}>
            <SampleNote summary={result.report.summary} />
          </Histogram>
        )}
      </>
    )
  );
}

export function Explanations() {
  const result = useResultWithElements();
  const busy = useIsStale();
  return (
    result && (
      <>
        <Inspector result={result} busy={busy} />
        <Verdicts result={result} busy={busy} />
      </>
    )
  );
}
