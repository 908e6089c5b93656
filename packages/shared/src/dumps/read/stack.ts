import { isRecord } from './python-json.ts';

/** A frame is one line of the Python that led to a call. All of it is the dump's own text. */
export interface Frame {
  /** The place is the file, the line and the function. */
  place: string;
  code: string;
}

/** The frames go from the innermost to the outermost. `own` is the first that is not inside a framework. */
export interface Stack {
  frames: Frame[];
  own: Frame;
}

const MAX_FRAMES = 100;
const MAX_FRAME_LENGTH = 1000;
const FRAMEWORK = /[\\/](site|dist)-packages[\\/](torch|torch_npu|mindspore|msprobe)[\\/]/;

function readFrame(text: string): Frame {
  const [head, ...code] = text.slice(0, MAX_FRAME_LENGTH).split('\n');
  const place = head.replace(/^File (.*), line (\d+), in (.*?),?\s*$/, '$1:$2, $3');
  return { place, code: code.join('\n').trim() };
}

/** Newer dumps list the names of all the calls that share a stack. Older ones have the name as the key. */
function findFrames(json: Record<string, unknown>, call: string): unknown {
  if (!('0' in json)) return json[call];
  const sharesStack = (entry: unknown): entry is unknown[] =>
    Array.isArray(entry) && Array.isArray(entry[0]) && entry[0].includes(call);
  return Object.values(json).find(sharesStack)?.[1];
}

/** `json` is the content of a stack.json. */
export function findStack(json: unknown, call: string): Stack | undefined {
  const texts = isRecord(json) ? findFrames(json, call) : undefined;
  const frames = (Array.isArray(texts) ? texts : [])
    .filter((text) => typeof text === 'string')
    .slice(0, MAX_FRAMES)
    .map(readFrame);
  const own = frames.find(({ place }) => !FRAMEWORK.test(place)) ?? frames[0];
  return own && { frames, own };
}
