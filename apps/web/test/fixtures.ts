import { readFileSync } from 'node:fs';
import { asinFragment } from '@aclnn-playground/shared/test/asin-experiment';
import { test as base, expect } from '@playwright/test';
import { sandbox, startAgent } from '../../agent/test/harness.ts';

export { expect };

/** Gives the agent's link to asin in float32, on the simulator of Atlas A2 unless `place` names another device. */
export const asinLink = (agent, place?) => `${agent.link}&${asinFragment(place)}`;
export const FIRST_NPU = { device: 'npu:0', product: 'a2' };

export const DEVICES = [
  { name: 'the simulator', origin: 'Simulated, not measured on an NPU', tag: [] },
  { name: 'the stand-in', origin: 'Test stand-in, not an NPU', tag: ['@native'], place: FIRST_NPU },
];

/** The page fetches most of its code after its first paint. The returned function waits until it has all of it. */
function watchFetches(page) {
  const running = new Set();
  let lateFiles = 0;
  page.on('request', (request) => {
    if (request.isNavigationRequest()) {
      running.clear();
      lateFiles = 0;
    }
    running.add(request);
  });
  page.on('requestfailed', (request) => running.delete(request));
  page.on('requestfinished', (request) => {
    if (running.delete(request) && /gmp-wasm|zh-CN/.test(request.url())) lateFiles++;
  });
  // Each of the two workers fetches MPFR, and the Chinese texts are two files.
  return () => expect.poll(() => lateFiles >= 4 && running.size === 0, { intervals: [100] }).toBe(true);
}

/** Wraps the page in the words of someone who uses it. */
export function drive(page) {
  const card = (name) => page.getByRole('region', { name, exact: typeof name === 'string' });
  const button = (name, within = page) =>
    within.getByRole('button', { name, exact: typeof name === 'string' });
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const reveal = (name) => ['Shape', 'View'].includes(name) && app.unfold('Shape and view');
  const untilFetched = watchFetches(page);
  const app = {
    page,
    card,
    button,
    field,
    answer: card('Result'),
    headline: card('Result').getByRole('heading'),
    inspector: card(/^Element \d/),
    table: page.getByRole('grid', { name: 'Elements' }),
    grid: page.getByRole('grid', { name: 'Grid' }),
    click: (name, within?) => button(name, within).click(),
    async pick(label, name) {
      await page.getByRole('combobox', { name: label }).click();
      await page.getByRole('option', { name }).first().click();
    },
    async pickFromMenu(menu, name) {
      await app.click(menu);
      await page.getByRole('menuitem', { name }).click();
    },
    /** A question that does not fit in the row is in the menu at its end. */
    async openExample(question) {
      const examples = page.locator('.examples');
      await expect(page.locator('.js-plotly-plot')).toBeVisible();
      if (await button(question, examples).isVisible()) return app.click(question, examples);
      await examples.getByRole('button').last().click();
      await page.getByRole('menuitem', { name: question }).click();
    },
    /** Opens the fold whose name starts with `label`, unless it is open. */
    async unfold(label) {
      const fold = button(new RegExp(`^${label}`));
      if ((await fold.getAttribute('aria-expanded')) === 'false') await fold.click();
    },
    /** Picks a dtype for the selected target, also a rare one. */
    async pickDtype(dtype) {
      const chip = button(dtype, page.getByRole('group', { name: /input dtype/i }));
      await expect(button('More dtypes')).toBeVisible();
      if (await chip.isVisible()) await chip.click();
      else await app.pickFromMenu('More dtypes', new RegExp(`^${dtype}\\b`));
    },
    async pickInPlace() {
      await app.unfold('Output dtype');
      await app.click('in place');
    },
    /** Adds a target. `what` is the start of its item in the menu. */
    addTarget: (what = 'Another dtype') => app.pickFromMenu(/^\+ Add a dtype/, what),
    /** Takes one of the inputs that the page suggests, such as "edge cases". */
    async tryInput(name) {
      await app.click('Generate');
      await app.pickFromMenu(/^Try/, name);
    },
    async fill(name, text) {
      await reveal(name);
      await field(name).fill(text);
      await field(name).blur();
    },
    /** Checks a field's text, also in a fold. */
    async expectValue(name, text) {
      await reveal(name);
      await expect(field(name)).toHaveValue(text);
    },
    async enter(text) {
      await app.click('Text');
      await app.fill('Values', text);
    },
    /** Types as a slow person does, so that the page acts on each half-typed text. */
    async typeSlowly(name, text) {
      await reveal(name);
      await field(name).click();
      await page.keyboard.press('Control+A');
      await page.keyboard.type(text, { delay: 300 });
    },
    /** Answers a lesson's question, with the first guess unless one is named. */
    async guess(name?) {
      // A new step can draw the pick a moment after the click, and `check` does not wait for that.
      const choice = page.getByRole('radio', { name }).first();
      await choice.click();
      await expect(choice).toBeChecked();
      await app.click(/^(Run it|Show the answer)$/);
    },
    /** Finds a cell of Support or Accuracy. A search by role is slow among their hundreds of buttons. */
    cell: (label) => page.locator('.matrix').getByLabel(label),
    operator: page.getByRole('combobox', { name: 'Operator' }),
    comparisonRows: card('Comparison').locator('tbody tr'),
    expectPressed: (name) => expect(button(name)).toHaveAttribute('aria-pressed', 'true'),
    /** Stops the agent that serves the page, once the page can work without it. */
    async stopAgent(agent, signal?) {
      await untilFetched();
      await agent.stop(signal);
    },
    async shareLink() {
      await app.click('Share');
      const link = await field('Link').inputValue();
      await page.keyboard.press('Escape');
      return link;
    },
    async importOutput(text) {
      await app.addTarget('An output');
      await field('Paste it here, or choose a file').fill(text);
      await app.click('Use this text');
      await expect(page.getByRole('dialog')).toBeHidden();
    },
    /** Drags across the plot, between two points that are given as shares of its width and height. */
    async drag(from, to) {
      const area = page.locator('.nsewdrag').first();
      await area.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await area.boundingBox();
      await page.mouse.move(x + from[0] * width, y + from[1] * height);
      await page.mouse.down();
      await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 5 });
      await page.mouse.up();
    },
    /** Finds a column of the result table. */
    column: (index) => app.table.locator(`tbody td:nth-child(${index + 1})`),
    /** Returns the points that Plotly has drawn, for each trace. */
    plotted: () =>
      page.evaluate(
        () =>
          document.querySelector('.js-plotly-plot')?.data.map(({ x, y, yaxis = 'y' }) => ({ x, y, yaxis })) ??
          [],
      ),
    async paste(text) {
      await page.evaluate((value) => navigator.clipboard.writeText(value), text);
      await page.keyboard.press('Control+V');
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    /** Returns what `act` copies. A button copies a moment after its click, when its code has loaded. */
    async copied(act) {
      await page.evaluate(() => navigator.clipboard.writeText(''));
      await act();
      await expect.poll(app.clipboard).not.toBe('');
      return app.clipboard();
    },
    async choose(file, within = page) {
      const chooser = page.waitForEvent('filechooser');
      await app.click('Choose a file…', within);
      await (await chooser).setFiles(file);
    },
    async open(file) {
      await app.click('File');
      await app.choose(file);
    },
    async downloaded(act) {
      const [download] = await Promise.all([page.waitForEvent('download'), act()]);
      return {
        name: download.suggestedFilename(),
        mimeType: '',
        buffer: readFileSync(await download.path()),
      };
    },
    async export(item) {
      await app.click(/^Export/);
      return app.downloaded(() => page.getByRole('menuitem', { name: item }).click());
    },
  };
  return app;
}

export const test = base.extend({
  /** Starts agents, and stops them after the test. Any misuse of the stand-in fails it. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use) => {
    const started = [];
    await use(async (args = [], variables = {}) => {
      const box = sandbox(variables);
      started.push({ ...(await startAgent(args, box)), box });
      return started.at(-1);
    });
    for (const { stop, box } of started) {
      await stop();
      expect(box.misuse()).toEqual([]);
      box.remove();
    }
  },
  /** An uncaught error, a breach of the CSP or a request to another host fails the test. */
  app: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      'request',
      (request) => /^https?:\/\/(?!127\.0\.0\.1|localhost)/.test(request.url()) && faults.push(request.url()),
    );
    await use(drive(page));
    expect(faults).toEqual([]);
  },
  /** A worker's tests share this agent, which has no NPU. A test that stops an agent must launch its own. */
  sharedAgent: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const box = sandbox();
      const { link, stop } = await startAgent([], box);
      await use({ link });
      await stop();
      box.remove();
    },
    { scope: 'worker' },
  ],
  /** Opens asin in float32, on a machine without an NPU. */
  opened: async ({ app, sharedAgent }, use) => {
    await app.page.goto(asinLink(sharedAgent));
    // Each failing try of an `expect` takes a snapshot of the page, which slows its loading.
    await app.card('Elements').waitFor();
    await app.button(/no NPU found/).waitFor();
    await use({ ...app, agent: sharedAgent });
  },
});
