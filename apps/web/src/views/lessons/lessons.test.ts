import { expect, test } from 'vitest';
import { figuresFor } from '../../../test/lesson-figures.ts';
import { figuresOfStep, viewOf } from '../../state/formats/lesson.ts';
import { figuresIn } from '../../state/formats/lesson-text.ts';
import { scaleOfStep } from '../../state/lessons/open-step.ts';
import { isClaimMet } from '../../state/lessons/progress.ts';
import { COURSES, estimateMinutes, LESSONS, usualId } from './library.ts';

const steps = [...LESSONS].flatMap(([id, lesson]) =>
  lesson.steps.map((step, i) => ({ id, number: i + 1, step })),
);

test('each lesson is in one course, and the one for deep learning takes about 90 minutes', () => {
  expect(Object.values(COURSES).flat().sort()).toEqual([...LESSONS.keys()].sort());
  const minutes = COURSES.course.reduce((sum, id) => sum + estimateMinutes(LESSONS.get(id)), 0);
  expect(Math.abs(minutes - 90)).toBeLessThanOrEqual(2);
});

test('the ids in released links still name their lessons', () => {
  const released = `what-a-dtype-holds and-bfloat16 it-was-the-input more-bits different-chip
    overflow-or-saturation hidden-casts branch-cuts which-tolerance anatomy-of-a-call`.split(/\s+/);
  expect(new Set(released.map((id) => LESSONS.get(usualId(id)).title.en)).size).toBe(10);
});

test('every question has guesses and a right one, and every text is in both languages', () => {
  for (const { title, next, steps: own } of LESSONS.values()) {
    expect(own.filter(({ question, answer, explanation }) => question && !(answer && explanation))).toEqual(
      [],
    );
    const sentences = [
      title,
      next,
      ...own.flatMap((step) => [step.text, step.question, step.explanation].filter(Boolean)),
    ];
    for (const text of sentences) expect(text['zh-CN']).toMatch(/\p{Script=Han}/u);
    for (const text of [...sentences, ...own.flatMap(({ guesses = [] }) => guesses)])
      expect(Object.keys(text)).toEqual(['en', 'zh-CN']);
  }
});

test.each(steps.filter(({ step }) => viewOf(step) === 'explore'))(
  '$id, step $number: the simulators do what it claims, and it quotes the same in both languages',
  async ({ step }) => {
    const found = await figuresFor(step);
    expect(step.claims.length).toBeGreaterThan(0);
    expect(
      step.claims
        .filter((claim) => !isClaimMet(claim, found[claim.figure]))
        .map((claim) => ({ ...claim, got: found[claim.figure] })),
    ).toEqual([]);
    expect(figuresOfStep(step).filter((figure) => found[figure] === undefined)).toEqual([]);
    const quoted = figuresIn(step.explanation.en);
    expect(figuresIn(step.explanation['zh-CN']).sort()).toEqual(quoted.toSorted());
    // A guess that is only a value is right if, and only if, the explanation leads with that value.
    for (const [index, { en }] of step.guesses.entries()) {
      const value = en.replace('−', '-');
      if (/^-?([\d.]+|Inf|NaN)$/.test(value) && !step.guesses[step.answer - 1].en.includes('depends'))
        expect([value, value === found[quoted[0]]]).toEqual([value, index + 1 === step.answer]);
    }
  },
);

test('no step opens on ULP where that would compare two dtypes', () => {
  const inUlp = steps.filter(({ step }) => scaleOfStep(step) === 'ulp');
  expect(inUlp.map(({ id, number }) => `${id} ${number}`)).toEqual(['more-bits 1', 'more-bits 3']);
  expect(inUlp.map(({ step }) => step.experiment.targets.length)).toEqual([1, 1]);
});
