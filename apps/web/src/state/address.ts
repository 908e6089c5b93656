import { readLink, type Saved, writeLink } from '@aclnn-playground/shared/experiment/stored';
import { connectAgent, HOME } from '../connection/agents.ts';
import { later } from '../locales/i18n.ts';
import { FIRST_EXPERIMENT, openExperiment, recordingOf, useExperiment } from './experiment.ts';
import { report } from './notice.ts';
import { select, useSelection } from './selection.ts';
import { newShelfKey, shelve, unshelve } from './shelf.ts';
import { spanFields, takeSpanFields, useSpan } from './span.ts';
import { useView, VIEWS } from './view.ts';

// The fragment holds the page's state: `e` an Experiment or `local` its key on the shelf, `at` the
// selected element, `view`, and a lesson's or a sweep's fields. docs/formats.md describes it.

let stored: Record<string, string> = {};
let reading = false;

function fragment(experiment: Record<string, string>): string {
  const [{ view, lesson, step }, { element }] = [useView.getState(), useSelection.getState()];
  const fields = {
    view: view === 'explore' ? undefined : view,
    ...(view === 'lessons' && { lesson, step }),
    ...(view === 'sweep' && spanFields()),
    ...experiment,
    at: element,
  };
  const params = new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
  return `${location.pathname}${params.size > 0 ? '#' : ''}${params}`;
}

let pushed = false;

/** Changes that are made together, such as a new Experiment in another view, are one step back. */
function write(how: 'pushState' | 'replaceState'): void {
  if (reading) return;
  history[pushed ? 'replaceState' : how](null, '', fragment(stored));
  pushed ||= how === 'pushState';
  queueMicrotask(() => {
    pushed = false;
  });
}

/** The link to what is on screen, without the token. Undefined when the tensor is too large for one. */
export function shareLink(): string | undefined {
  const e = writeLink(useExperiment.getState().experiment);
  return e && location.origin + fragment({ e });
}

function store(): void {
  if (reading) return;
  const state = useExperiment.getState();
  const { experiment, continued } = state;
  const recording = recordingOf(state);
  const e = recording ? undefined : writeLink(experiment);
  stored = e ? { e } : { local: (continued && stored.local) || newShelfKey() };
  const how = continued ? 'replaceState' : 'pushState';
  if (e) write(how);
  else {
    // The address names it only once a reload would find it.
    shelve(stored.local, { experiment, results: recording?.results ?? [] }).then(
      () => write(how),
      () => report({ phrase: later('share.notKept') }),
    );
  }
}

async function savedIn({ e, local }: Record<string, string | undefined>): Promise<Saved | undefined> {
  if (e !== undefined) return { experiment: readLink(e), results: [] };
  if (local === undefined) return undefined;
  return (await unshelve(local)) ?? Promise.reject({ phrase: later('share.notHere') });
}

async function read(first: boolean, home: () => Saved): Promise<void> {
  const { token, view, lesson, step, at, ...rest } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  if (token !== undefined) connectAgent(HOME, token);
  // The link that the agent prints says nothing of the Experiment.
  if (token !== undefined && !first && !rest.e) return write('replaceState');
  const hash = location.hash;
  const same = !first && rest.e === stored.e && rest.local === stored.local;
  const saved = same
    ? undefined
    : await savedIn(rest).then((found) => found ?? (first ? undefined : home()), report);
  if (hash !== location.hash) return;

  reading = true;
  if (saved) openExperiment(saved, { undoable: !first });
  useView.setState({
    view: VIEWS.find((known) => known === view) ?? 'explore',
    lesson,
    step: Number(step) || undefined,
  });
  if (view === 'sweep') takeSpanFields(rest);
  select(/^\d+$/.test(at) ? Number(at) : undefined);
  reading = false;
  if (saved) stored = rest.e ? { e: rest.e } : rest.local ? { local: rest.local } : {};
  if (token !== undefined) write('replaceState');
}

/** Keeps the address bar and the state alike. `home` is what an address without an Experiment stands for. */
export async function followAddress(home: () => Saved): Promise<void> {
  await read(true, home);
  addEventListener('popstate', () => void read(false, home));
  useExperiment.subscribe((now, before) => {
    const opening = before.experiment === FIRST_EXPERIMENT && now.past.length === 0;
    if (!opening && (now.experiment !== before.experiment || now.recording !== before.recording)) store();
  });
  useView.subscribe(() => write('pushState'));
  let pause: ReturnType<typeof setTimeout> | undefined;
  // Browsers limit how often the address may change, and a held arrow key selects faster than that.
  function writeSoon(): void {
    clearTimeout(pause);
    pause = setTimeout(() => write('replaceState'), 150);
  }
  useSelection.subscribe((now, before) => now.element === before.element || writeSoon());
  useSpan.subscribe(writeSoon);
}
