import { expect, test } from 'vitest';
import { findDifferences } from '../replay/differences.ts';
import { findRefusals } from '../replay/released-page.ts';
import { readSample } from '../replay/samples.ts';

test.each([
  ['a new key', { id: 1 }, { id: 1, more: 2 }, 0],
  ['another time', { agentMs: 1 }, { agentMs: 2 }, 0],
  ['a time of another type', { agentMs: 1 }, { agentMs: '1' }, 1],
  ['a missing key', { agentMs: 1 }, {}, 1],
  ['another value', { binary: '00' }, { binary: '01' }, 1],
  ['another error', { maxUlp: 0.5 }, { maxUlp: 0.501 }, 1],
  ['a longer array', { devices: [] }, { devices: ['sim:a5'] }, 1],
  ['a new key in a closed record', { diagnoses: { pole: 0 } }, { diagnoses: { pole: 0, more: 0 } }, 1],
])('a replay that meets %s', (_, recorded, actual, count) => {
  expect(findDifferences(recorded, actual, ['diagnoses'])).toHaveLength(count);
});

const ANSWERS = readSample('conversation-1-simulators.json').flatMap(({ received }) => received);

test.each([
  ['message', 'queued', '"queued"', '"waiting"'],
  ['product', 'welcome', '"product":"a3"', '"product":"a5"'],
  ['dtype', 'result', '"float32"', '"float8"'],
  ['stage', 'timing', '"queueMs"', '"compileMs"'],
  ['diagnosis', 'finished', '"pole":', '"cancellation":0,"pole":'],
])('the released page refuses an unknown %s', (_, type, known, unknown) => {
  const message = ANSWERS.find((answer) => answer.type === type);
  const changed = JSON.parse(JSON.stringify(message).replace(known, unknown));
  expect(findRefusals({ ...message, more: 1 }, 'sweep')).toEqual([]);
  expect(findRefusals(changed, 'sweep')).not.toEqual([]);
});
