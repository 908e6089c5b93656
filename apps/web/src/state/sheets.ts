import type { TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import { analyst } from '../workers/analyst.ts';
import type { SheetInfo } from '../workers/sheet.ts';

/** The one on show, the one being typed, and one between. */
const KEPT = 3;

interface Loaded {
  spec: TensorSpec;
  info: SheetInfo;
}

let recent: Loaded[] = [];
let nextId = 1;

/** Has the worker read a tensor, which also checks it. A large source is sent and parsed only once. */
export async function loadSheet(spec: TensorSpec): Promise<SheetInfo> {
  let loaded = recent.find((entry) => entry.spec === spec);
  if (!loaded) {
    const { source, ...rest } = spec;
    const like = recent.find((entry) => entry.spec.source === source)?.info.id;
    loaded = { spec, info: await analyst.loadSheet(nextId++, rest, like ?? source) };
  }
  recent = [loaded, ...recent.filter((entry) => entry !== loaded)];
  for (const { info } of recent.splice(KEPT)) void analyst.dropSheet(info.id);
  return loaded.info;
}
