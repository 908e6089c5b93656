import type { PythonJson } from './python-json.ts';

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
async function findFrames({ outer, read }: PythonJson, call: string): Promise<unknown> {
  const isOlder = outer.every(({ key }) => key !== '0');
  for (const member of outer.filter(({ key }) => !isOlder || key === call)) {
    const entry = await read(member);
    if (isOlder) return entry;
    if (Array.isArray(entry) && Array.isArray(entry[0]) && entry[0].includes(call)) return entry[1];
  }
  return undefined;
}

/** `json` is a stack.json. */
export async function findStack(json: PythonJson, call: string): Promise<Stack | undefined> {
  const texts = await findFrames(json, call);
  const frames = (Array.isArray(texts) ? texts : [])
    .filter((text) => typeof text === 'string')
    .slice(0, MAX_FRAMES)
    .map(readFrame);
  const own = frames.find(({ place }) => !FRAMEWORK.test(place)) ?? frames[0];
  return own && { frames, own };
}
