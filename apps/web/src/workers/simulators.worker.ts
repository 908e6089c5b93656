import '../no-eval.ts';
import type { Frame } from '@aclnn-playground/shared/protocol/chunks';
import { Session } from '@aclnn-playground/shared/protocol/session';
import { simulatorHost } from '@aclnn-playground/shared/protocol/simulator-host';
import { fetchMpfrAhead } from './fetch-ahead.ts';

fetchMpfrAhead();
const session = new Session(simulatorHost(), async (frame) => postMessage(frame));
addEventListener('message', ({ data }: MessageEvent<Frame>) => session.receive(data));
