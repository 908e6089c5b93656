import { createExperiment, specOf, unaryComputation } from '../packages/shared/src/experiment/experiment.ts';
import { writeLink } from '../packages/shared/src/experiment/stored.ts';
import { runBundled } from './analysis.ts';
import { GELU_BY_HAND } from './gelu.ts';
import { measureInPage, type PageTools } from './in-page.ts';
import { median, medianRatio, report, round } from './report.ts';

/** This function executes in the page. It opens each link in turn, and times an edit of the range. */
async function measureEdits({ sleep, edit }: PageTools, links: string[]) {
  const times = links.map((): number[] => []);
  for (let turn = 0; turn < 15; turn++) {
    for (const [index, link] of links.entries()) {
      location.hash = `e=${link}`;
      await sleep(800);
      times[index].push((await edit('To', String(4.9 - turn / 100))).whole);
    }
  }
  return times;
}

export async function formula(): Promise<void> {
  const x = specOf({ kind: 'linspace', from: '-5', to: '5' }, [1001]);
  const computations = [{ inputs: { x }, formula: GELU_BY_HAND }, unaryComputation('tanh', x)];
  for (const dtype of ['float16', 'float32'] as const) {
    const target = {
      kind: 'device',
      device: 'sim:a2',
      product: 'a2',
      dtype,
      outDtype: null,
      inplace: false,
    } as const;
    const links = computations.map((computation) => writeLink(createExperiment(computation, [target])) ?? '');
    const [ofFormula, ofOperator] = await measureInPage(measureEdits, links);
    report(
      `${dtype}: edit to painted plot, eight steps over one operator`,
      medianRatio(ofFormula, ofOperator),
      { atMost: 2 },
      `${round(median(ofFormula))} ms against ${round(median(ofOperator))}.`,
    );
  }
  await runBundled('bench/formula-process.ts');
}
