import { readdirSync } from 'node:fs';
import { sandbox, startAgent } from '../apps/agent/test/harness.ts';
import { evaluateInChromium } from './browser.ts';

type PlotlyReact = (element: Element, data: unknown, layout: unknown, config: unknown) => Promise<unknown>;

/** This function executes in the page. It returns the tools that edit the fields as a user would. */
async function instrumentPage(loadPlotly: () => Promise<{ default: { react: PlotlyReact } }>) {
  const { default: Plotly } = await loadPlotly();
  const { react } = Plotly;
  const sleep = (ms: number) => new Promise((resume) => setTimeout(resume, ms));
  // The promise resolves in the first task after the next frame, before any timer.
  const waitForPaint = () =>
    new Promise<number>((resolve) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }),
      ),
    );
  const plotlyIntervals: [start: number, end: number][] = [];
  let onDrawn: (figure: unknown[]) => void = () => {};
  Plotly.react = async (element, ...figure) => {
    const start = performance.now();
    await react(element, ...figure);
    plotlyIntervals.push([start, performance.now()]);
    onDrawn(figure);
    return element;
  };

  let answeredAt = 0;
  const answer = document.querySelector('[aria-label=Result]') as Element;
  new MutationObserver(() => {
    answeredAt = performance.now();
  }).observe(answer, { characterData: true, subtree: true });

  async function edit(label: string, text: string) {
    const input = [...document.querySelectorAll('input')].find(
      ({ labels }) => labels?.[0]?.textContent === label,
    ) as HTMLInputElement;
    input.focus();
    await sleep(50);
    const drawing = new Promise<unknown[]>((resolve) => {
      onDrawn = resolve;
    });
    const start = performance.now();
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set?.call(input, text);
    input.dispatchEvent(new Event('input', { bubbles: true }));
    // Enter skips the typing pause.
    input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    const figure = await drawing;
    const end = await waitForPaint();
    const times = { whole: end - start, drawing: end - answeredAt };
    await sleep(250);
    input.blur();
    return { ...times, figure: structuredClone(figure) as [unknown, unknown, unknown] };
  }

  return { react, sleep, waitForPaint, plotlyIntervals, edit };
}

export type PageTools = Awaited<ReturnType<typeof instrumentPage>>;

/** Opens the page of a new agent, and executes `measure` in it. `argument` must be plain data. */
export async function measureInPage<Argument, Result>(
  measure: (tools: PageTools, argument: Argument) => Promise<Result>,
  argument?: Argument,
): Promise<Result> {
  const box = sandbox();
  const agent = await startAgent([], box);
  try {
    const plotly = readdirSync('dist/web/assets').find((name) => /^plotly-.*\.js$/.test(name));
    const tools = `(${instrumentPage})(() => import('/assets/${plotly}'))`;
    const script = `${tools}.then((tools) => (${measure})(tools, ${JSON.stringify(argument)}))`;
    return await evaluateInChromium<Result>(agent.link, script);
  } finally {
    await agent.stop();
    box.remove();
  }
}
