import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { measureInPage, type PageTools } from './in-page.ts';
import { median, medianRatio, report, round } from './report.ts';

/** This function executes in the page. */
async function measureEdits({ react, sleep, waitForPaint, plotlyIntervals, edit }: PageTools) {
  // Slow results are drawn one by one as they arrive, so only one of the first screen's targets is kept.
  for (const dtype of ['bfloat16', 'float16']) {
    (document.querySelector(`[aria-label^="Remove ${dtype}"]`) as HTMLElement).click();
    await sleep(1000);
  }

  const barePlot = document.body.appendChild(
    Object.assign(document.createElement('div'), { style: 'position: fixed; top: 0; left: 0' }),
  );
  const bare: number[] = [];
  const edits: number[] = [];
  const small: number[] = [];
  const large: number[] = [];
  for (let i = 0; i < 31; i++) {
    barePlot.hidden = true;
    await sleep(100);
    const { whole, drawing, figure } = await edit('To', String(0.98 - i / 1000));
    edits.push(whole);
    small.push(drawing);
    barePlot.hidden = false;
    await sleep(100);
    const start = performance.now();
    await react(barePlot, ...figure);
    bare.push((await waitForPaint()) - start);
  }
  barePlot.remove();

  [...document.querySelectorAll('button')]
    .find(({ textContent }) => textContent?.startsWith('Shape and view'))
    ?.click();
  await sleep(100);
  await edit('Shape', String(2 ** 20));
  const tasks: PerformanceEntry[] = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  for (let i = 0; i < 15; i++) large.push((await edit('To', String(0.9 - i / 1000))).drawing);
  const outside = tasks.map(({ startTime, duration }) =>
    plotlyIntervals.reduce(
      (rest, [start, end]) =>
        rest - Math.max(0, Math.min(end, startTime + duration) - Math.max(start, startTime)),
      duration,
    ),
  );
  return { bare, edits, small, large, longest: Math.max(0, ...outside) };
}

export async function page(): Promise<void> {
  const { bare, edits, small, large, longest } = await measureInPage(measureEdits);
  const printMedians = (measured: number[], baseline: number[]): string =>
    `${round(median(measured))} ms against ${round(median(baseline))}.`;
  report(
    'Edit to painted plot, 1,001 elements, over a bare Plotly.react',
    medianRatio(edits, bare),
    { atMost: 1.5 },
    printMedians(edits, bare),
  );
  report(
    'Drawing 2^20 elements over drawing 1,001',
    median(large) / median(small),
    { atMost: 2 },
    printMedians(large, small),
  );
  report(
    'Most ms outside Plotly in a long main-thread task, at 2^20',
    longest,
    { atMost: 50 },
    'The browser reports only tasks over 50 ms.',
  );
}

export async function size(): Promise<void> {
  const scripts = readFileSync('dist/web/index.html', 'utf8').match(/assets\/[^"]+\.js/g) ?? [];
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web/${path}`)).length, 0);
  report(
    'JavaScript before first paint, kB gzipped',
    bytes / 1000,
    { atMost: 300 },
    `${scripts.length} files.`,
  );
}
