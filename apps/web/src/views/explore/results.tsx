import { Histogram } from '../../components/histogram.tsx';
import { useScale } from '../../components/scale-switch.tsx';
import { reportOf } from '../../state/results.ts';
import { Answer } from './answer.tsx';
import { Inspector } from './inspector.tsx';
import { PlotCard } from './plot-card.tsx';
import { ResultTable } from './result-table.tsx';
import { Timing } from './timing.tsx';
import {
  type SelectedResult,
  useIsStale,
  useSelectedResult,
  useShown,
  useShownAfterPlot,
} from './use-results.ts';
import { Verdicts } from './verdicts.tsx';
import './results.css';

function useResultWithElements(): SelectedResult | undefined {
  const result = useSelectedResult(useShownAfterPlot());
  return result?.report.summary.count ? result : undefined;
}

function Overview() {
  const shown = useShown();
  const busy = useIsStale();
  return (
    <>
      <Answer busy={busy} />
      {shown?.results.some((result) => reportOf(result)?.summary.count) && (
        <PlotCard set={shown} busy={busy} />
      )}
    </>
  );
}

function Elements() {
  const scale = useScale();
  const result = useResultWithElements();
  const busy = useIsStale();
  return (
    result && (
      <>
        <ResultTable result={result} busy={busy} />
        {scale === 'ulp' && <Histogram bins={result.report.summary.histogram} busy={busy} />}
      </>
    )
  );
}

function Explanations() {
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

/** Fills the middle and the right column of Explore. */
export function Results() {
  return (
    <>
      <div className="column">
        <Overview />
        <Elements />
      </div>
      <div className="column">
        <Explanations />
        <Timing />
      </div>
    </>
  );
}
