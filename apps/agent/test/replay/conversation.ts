import { on } from 'node:events';
import { expect } from 'vitest';
import { openSocket } from '../fixtures.ts';
import { findDifferences } from './differences.ts';
import { findRefusals } from './released-page.ts';
import { readSample } from './samples.ts';

/** The agent is silent after one of these messages, until the client sends again. */
const LAST_TYPES = ['welcome', 'pong', 'done', 'finished', 'failed', 'error'];

/** The released page refuses an unknown key in these records. */
const CLOSED_RECORDS = ['diagnoses', 'nonFinite'];

/** This client sends raw frames, and fails the test on any answer that the released page would refuse. */
export async function connectAsReleasedPage(agent) {
  const socket = await openSocket(agent);
  const frames = on(socket, 'message');
  const jobTypes = new Map();

  function send(frame) {
    socket.send(frame.binary ? Buffer.from(frame.binary, 'hex') : frame);
    const job = /"type":"(sweep|bench|probe)"/.exec(frame);
    if (job) jobTypes.set(JSON.parse(frame).id, job[1]);
  }

  async function receive() {
    const [data, isBinary] = (await frames.next()).value;
    if (isBinary) return { binary: data.toString('hex') };
    const message = JSON.parse(data);
    expect(findRefusals(message, jobTypes.get(message.id))).toEqual([]);
    return message;
  }

  /** The number of progress reports depends on timing, so the result includes one only with `untilProgress`. */
  async function ask(sent, { untilProgress = false } = {}) {
    for (const frame of sent) send(frame);
    const received = [];
    for (;;) {
      const message = await receive();
      if (message.type === 'progress' && !untilProgress) continue;
      received.push(message);
      if (message.type === 'progress' || LAST_TYPES.includes(message.type)) return received;
    }
  }
  return { ask };
}

/** Sends a recorded conversation to an agent, and lists where the answers differ from the recording. */
export async function replayConversation(agent, sampleName) {
  const { ask } = await connectAsReleasedPage(agent);
  const differences = [];
  for (const { name, sent, received } of readSample(sampleName)) {
    const answer = await ask(sent, { untilProgress: received.at(-1).type === 'progress' });
    differences.push(...findDifferences(received, answer, CLOSED_RECORDS, name));
  }
  return differences;
}
