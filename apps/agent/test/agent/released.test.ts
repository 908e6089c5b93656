import { expect, test } from 'vitest';
import { useAgent } from '../fixtures.ts';
import { replayCommand } from '../replay/command.ts';
import { connectAsReleasedPage, replayConversation } from '../replay/conversation.ts';
import { readSample } from '../replay/samples.ts';

test('the released page gets the recorded answers from the simulators', async () => {
  expect(await replayConversation(await useAgent(), 'conversation-1-simulators.json')).toEqual([]);
});

test('a probe that names no operator covers exactly those that the released page knows', async () => {
  const known = readSample('page-schemas-1.json').probe.properties.rows.items.properties.operator.enum;
  const { ask } = await connectAsReleasedPage(await useAgent());
  await ask(['{"type":"hello","protocol":1}']);
  const [{ report }] = await ask(['{"type":"probe","device":"sim:a2","id":1}']);
  expect(new Set(report.rows.map(({ operator }) => operator))).toEqual(new Set(known));
});

test.each(readSample('commands-1-simulators.json'))('$command answers as recorded', async (sample) => {
  expect(await replayCommand(sample)).toEqual([]);
});
