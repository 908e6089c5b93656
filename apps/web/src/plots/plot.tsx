import type { Config, Data, Layout, PlotlyHTMLElement, PlotRelayoutEvent } from 'plotly.js';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useApp } from '../state/use-app.ts';
import type { Range } from '../workers/scale.ts';
import type PlotlyType from './plotly.ts';

export interface Figure {
  data: Data[];
  layout: Partial<Layout>;
}

export interface Zoom {
  x?: Range;
  y?: Range;
}

function rangeIn(change: Record<string, unknown>, axis: string): Range | undefined {
  const [from, to] = [0, 1].map((end) => change[`${axis}.range[${end}]`]);
  if (typeof from !== 'number' || typeof to !== 'number' || from === to) return undefined;
  // An axis can run backwards.
  return [Math.min(from, to), Math.max(from, to)];
}

interface PlotProps {
  figure: Figure;
  /** The label describes the plot for screen readers. */
  label: string;
  /** The listener gets the clicked point's `customdata`. */
  onPick?(customdata: number[]): void;
  onZoom?(zoom: Zoom): void;
  onReset?(): void;
}

// The mode bar's own picture would lack the origin, and its share button uploads to Plotly's cloud.
const CONFIG: Partial<Config> = {
  displayModeBar: false,
  showSendToCloud: false,
  showTips: false,
  doubleClick: false,
};

let loaded: typeof PlotlyType | undefined;

/** Plotly is larger than the rest of the page, so it loads after the first paint. */
export async function loadPlotly(): Promise<typeof PlotlyType> {
  // Once Plotly is loaded, drawing does not wait for another turn of the event loop.
  loaded ??= (await import('./plotly.ts')).default;
  return loaded;
}

export const loadHeatMaps = () => import('./heat-maps.ts');

/** Most plots have no heat map, so only a figure with one waits for that part of Plotly. */
export async function loadPlotlyFor({ data }: Pick<Figure, 'data'>): Promise<typeof PlotlyType> {
  const hasHeatMap = data.some(({ type }) => type === 'heatmap');
  const [Plotly, heatMaps] = await Promise.all([loadPlotly(), hasHeatMap && loadHeatMaps()]);
  // Plotly ignores a module that it has already.
  if (heatMaps) Plotly.register([heatMaps.default]);
  return Plotly;
}

export function Plot({ figure, label, onPick, onZoom, onReset }: PlotProps) {
  const { showError } = useApp();
  const ref = useRef<HTMLDivElement>(null);
  const listening = useRef(false);
  const pick = useEffectEvent((customdata: unknown) => {
    if (Array.isArray(customdata)) onPick?.(customdata);
  });
  const zoom = useEffectEvent((change: PlotRelayoutEvent) => {
    const [x, y] = ['xaxis', 'yaxis'].map((axis) => rangeIn({ ...change }, axis));
    if (x || y) onZoom?.({ x, y });
  });
  const reset = useEffectEvent(() => onReset?.());

  useLayoutEffect(() => {
    let wanted = true;
    async function draw(): Promise<void> {
      const Plotly = await loadPlotlyFor(figure);
      if (!wanted || !ref.current) return;
      const plot: PlotlyHTMLElement = await Plotly.react(ref.current, figure.data, figure.layout, CONFIG);
      if (listening.current) return;
      listening.current = true;
      plot.on('plotly_click', ({ points }) => pick(points[0]?.customdata));
      plot.on('plotly_relayout', zoom);
      plot.on('plotly_doubleclick', reset);
    }
    draw().catch(showError);
    return () => {
      wanted = false;
    };
  }, [figure, showError]);

  useEffect(() => {
    const element = ref.current as HTMLDivElement;
    return () => {
      if (!listening.current) return;
      void loadPlotly().then((Plotly) => {
        if (!element.isConnected) Plotly.purge(element);
      });
    };
  }, []);

  return <div ref={ref} role="img" aria-label={label} style={{ height: figure.layout.height }} />;
}
