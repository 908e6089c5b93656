import { measureInPage, type PageTools } from './in-page.ts';
import { median, report, round } from './report.ts';

/** This function executes in the page. */
async function measureDrags({ sleep, waitForPaint }: PageTools) {
  function click(text: string): void {
    const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === text);
    // Without its click, the benchmark would time one tensor against itself.
    if (!button) throw new Error(`The page has no button "${text}".`);
    button.click();
  }
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set;

  async function drag(tensor: string): Promise<number[]> {
    click(tensor);
    await sleep(2000);
    const slider = document.querySelector('input[type=range]') as HTMLInputElement;
    const times: number[] = [];
    for (let step = 0; step < 40; step++) {
      await waitForPaint();
      const start = performance.now();
      setValue?.call(slider, String((step % 20) - 10));
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      // React draws in a microtask, and reading a size makes the browser lay the page out.
      await Promise.resolve();
      slider.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }

  click('Formats');
  await sleep(2000);
  click('More formats');
  const small: number[] = [];
  const large: number[] = [];
  for (let turn = 0; turn < 2; turn++) {
    small.push(...(await drag('x from Explore')));
    large.push(...(await drag('Gradients')));
  }
  return { small, large };
}

export async function formats(): Promise<void> {
  const { small, large } = await measureInPage(measureDrags);
  report(
    'A step of the scale slider at 2^20 elements, over one at 1,001',
    median(large) / median(small),
    { atMost: 1.5 },
    `${round(median(large))} ms against ${round(median(small))}.`,
  );
}
