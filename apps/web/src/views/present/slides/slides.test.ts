import { readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { beforeAll, expect, test } from 'vitest';
import { createTextStorage } from '../../../../test/test-app.ts';
import { loadLaterTexts } from '../../../locales/i18n.ts';
import { readChoices } from '../../../state/formats/presenter.ts';
import { readStoredTalk, talkSchema } from '../../../state/formats/talk-versions.ts';
import { conclude } from '../sentences.ts';
import { drawSlide } from './slides.tsx';

beforeAll(loadLaterTexts);

const frozen = (name) =>
  readFileSync(
    new URL(`../../../../../../packages/shared/test/frozen/${name}.json`, import.meta.url),
    'utf8',
  );
const frozenTalk = (version) => JSON.parse(frozen(`talk-${version}`));

/** Gives the text of each slide that has something to show. */
function play(talk) {
  const slides = talk.slides.map((name) => [name, drawSlide(name, talk)]).filter(([, slide]) => slide);
  const print = (slide) =>
    renderToStaticMarkup(slide)
      .replace(/(<[^>]*>)+/g, ' ')
      .replaceAll('&#x27;', "'");
  return Object.fromEntries(slides.map(([name, slide]) => [name, print(slide)]));
}

/** Gives the frozen talk with other counts of right answers, from float32 down to 4 bits. */
function withCorrect(counts) {
  const talk = { ...frozenTalk(7), slides: ['precisions', 'conclusion'] };
  for (const [index, row] of talk.figures.model.precisions.entries())
    Object.assign(row, { correct: counts[index], changed: Math.abs(counts[0] - counts[index]) });
  return talk;
}

test.each([1, 2, 3, 4, 5, 6, 7])('version %i of a talk is read whole, and plays', (version) => {
  const stored = frozenTalk(version);
  expect(talkSchema.parse(stored)).toEqual({ ...stored, version });
  const talk = readStoredTalk(stored);
  const slides = play(talk);
  const released = ['answer', 'curve', 'device', ...(stored.speed ? ['speed'] : []), 'support'];
  expect(Object.keys(slides)).toEqual(stored.slides ?? released);
  for (const text of Object.values(slides)) expect(text).toMatch(/Recorded on \d{4}.*not measured on an NPU/);
  // A new title makes it a talk of the newest version.
  expect(play(readStoredTalk(JSON.parse(JSON.stringify(talk))))).toEqual(slides);
});

test('version 1 of the presenter’s choices is read whole', () => {
  const entry = frozen('presenter-1');
  const storage = createTextStorage(new Map([['aclnn-playground/presenter', entry]]));
  expect(readChoices(storage)).toEqual(JSON.parse(entry).state);
});

test('a damaged talk counts as absent', () => {
  const talk = frozenTalk(7);
  talk.sample.pixels.pop();
  expect(readStoredTalk(talk)).toBeUndefined();
});

test.each([
  [
    [980, 980, 980, 979, 975],
    [/4 bits are enough/, /7\.9 times.*975 of 1,000.*980/, /float16.*not one answer/],
  ],
  [
    [980, 980, 980, 979, 974],
    [/8 bits are enough/, /4 times/, /In 4 bits it loses 6/, /not one answer/],
  ],
  [
    [980, 976, 979, 900, 500],
    [/bfloat16 are enough/, /2 times/, /In 8 bits it loses 80/],
  ],
  [
    [980, 970, 960, 900, 500],
    [/needs float32/, /In float16 it loses 10/],
  ],
])('the conclusion follows from the right answers %j', (counts, sentences) => {
  expect(conclude(withCorrect(counts))).toEqual(sentences.map((one) => expect.stringMatching(one)));
});

test('only an NPU’s speed leads to a conclusion, and only from the slides on show', () => {
  const talk = frozenTalk(7);
  talk.figures.matmul = [{ dtype: 'float16', side: 4096, teraflops: 147.5, peak: 295 }];
  for (const row of talk.figures.model.precisions)
    row.speed = { deviceMs: row.precision === 'float16' ? 0.05 : 0.1 };
  expect(conclude(talk).join()).not.toMatch(/TFLOPS|a second/);
  expect(play(talk).matmul).toContain('The stand-in, on a CPU');

  const onNpu = { ...talk, origin: { ...talk.origin, kind: 'npu' } };
  expect(conclude(onNpu).join()).toMatch(
    /20,000,000 images a second, in float16.*148\sTFLOPS.*50% of the peak/,
  );
  expect(play(onNpu).device).toContain('20 AI cores, at 1,800 MHz');
  expect(conclude({ ...onNpu, slides: ['answer', 'conclusion'] })).toEqual([
    expect.stringMatching(/^atanh goes wrong in bfloat16/),
  ]);
  expect(Object.keys(play({ ...onNpu, slides: ['device', 'conclusion'] }))).toEqual(['device']);
});

test('a released talk gives matmul’s speed in TFLOPS', () => {
  // Two matrices of side 1,024 take 2 × 1,024³ operations.
  const speed = { count: 1024 ** 2, deviceMs: 2 };
  const talk = readStoredTalk({ ...frozenTalk(5), operator: 'matmul', speed });
  expect(play(talk).speed).toMatch(/1\.07\sTFLOPS/);
});
