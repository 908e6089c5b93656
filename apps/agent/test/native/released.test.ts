import { expect, test } from 'vitest';
import { useAgent } from '../fixtures.ts';
import { replayCommand } from '../replay/command.ts';
import { replayConversation } from '../replay/conversation.ts';
import { readSample } from '../replay/samples.ts';
import { STAND_IN } from '../stand-in/build.ts';

const CANN = ['--cann', STAND_IN['8.5']];

test('the released page gets the recorded answers from the stand-in', async () => {
  expect(await replayConversation(await useAgent(CANN), 'conversation-1-stand-in.json')).toEqual([]);
});

test.each(readSample('commands-1-stand-in.json'))('$command answers as recorded', async (sample) => {
  expect(await replayCommand(sample, CANN)).toEqual([]);
});
