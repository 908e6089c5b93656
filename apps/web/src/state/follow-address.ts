import type { Saved } from '@aclnn-playground/shared/experiment/saved';
import { readLink, writeLink } from '@aclnn-playground/shared/experiment/stored';
import { createError, createPhrase } from '../locales/i18n.ts';
import { problemOf } from '../locales/phrase-error.ts';
import { type Address, type ExperimentLocation, hasFields, parseAddress, printAddress } from './address.ts';
import type { AppState, AppStore } from './app-state.ts';
import { sameContent } from './content-key.ts';
import { addStep, type Editor, returnTo, transition } from './editor.ts';
import type { ExperimentDb, History } from './ports.ts';
import { createSetup, dropOrphans, type Setup, sameExperiment, savedOf } from './setup.ts';

/** Browsers limit how often the address may change, and a held arrow key selects faster than that. */
const SELECTION_PAUSE_MS = 150;

export function addressOf(
  { page, setup, sweepFields, viewFields }: AppState,
  location: ExperimentLocation,
): Address {
  const { range, isSampled } = sweepFields;
  const sweep = page.view === 'sweep' ? { range, isSampled } : undefined;
  const shownFields = hasFields(page.view) ? viewFields[page.view] : undefined;
  return { ...location, page, target: setup.target, element: setup.element, sweep, viewFields: shownFields };
}

/** Gives the fragment of a link to what is on screen. It is undefined when the Experiment is too large for one. */
export function shareFragment(state: AppState): string | undefined {
  const link = writeLink(state.setup.experiment);
  return link && printAddress(addressOf(state, { link }));
}

function sweepFieldsFor({ sweepFields }: AppState, { sweep }: Address): AppState['sweepFields'] {
  const { range, isSampled } = sweepFields;
  const keepsZoom = !sweep || printSweep(sweep) === printSweep({ range, isSampled });
  return keepsZoom ? sweepFields : { ...sweep, zoomedFrom: [] };
}

const printSweep = (sweep: Address['sweep']): string =>
  printAddress({ page: { view: 'sweep' }, target: 0, sweep });

export interface AddressPorts {
  history: History;
  experiments: ExperimentDb;
  editor: Editor;
  cancelTyping(): void;
  /** An address without an Experiment stands for this one. */
  getFirst(): Saved;
  onToken(token: string): void;
}

/** Keeps the address bar and the state alike, in both directions. */
export function createAddressFollower(store: AppStore, ports: AddressPorts) {
  const { history, experiments, editor } = ports;
  /** `location` is what the address says, and `setup` is what the address stands for. */
  let written: { location: ExperimentLocation; setup?: Setup } = { location: {} };
  /** The address already has this state, or is about to get it. */
  let followed = store.getState();
  /** Only the present step of Back names this database entry, so the entry may be overwritten. */
  let ownKey: string | undefined;
  let latestWrite: object | undefined;
  /** While an address is being opened, an edit that lands late must not overwrite it. */
  let opening = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function write(how: 'push' | 'replace'): void {
    clearTimeout(pause);
    pause = undefined;
    if (opening === 0) history[how](printAddress(addressOf(followed, written.location)));
  }

  async function writeToDb(setup: Setup): Promise<void> {
    const thisWrite = {};
    latestWrite = thisWrite;
    const local = await experiments.put(savedOf(setup), ownKey).catch(() => undefined);
    if (latestWrite !== thisWrite) return;
    if (local === undefined) {
      store.setState({ notice: createPhrase('share.notKept') });
      return;
    }
    // The address names the entry only now that a reload would find it.
    ownKey = local;
    written = { location: { local }, setup };
    write('replace');
  }

  function locate(setup: Setup): void {
    const hasRecordings = Object.keys(setup.recordings).length > 0;
    const link = hasRecordings ? undefined : writeLink(setup.experiment);
    if (link) written = { location: { link }, setup };
    else void writeToDb(setup);
  }

  const namesExperiment = (): boolean => Boolean(written.location.link ?? written.location.local);

  const isFirstUnnamed = (setup: Setup): boolean =>
    !namesExperiment() && sameExperiment(setup, createSetup(ports.getFirst()));

  function onStateChange(): void {
    const before = followed;
    const state = store.getState();
    const isUnchanged = state.setup === before.setup && state.page === before.page;
    if (isUnchanged && state.sweepFields === before.sweepFields && state.viewFields === before.viewFields)
      return;
    const isStep = state.backSteps !== before.backSteps;
    const isEdited = !sameExperiment(state.setup, before.setup);
    // The step that is being left keeps its last selection.
    if (isStep && pause !== undefined) write('replace');
    followed = state;
    if (isStep) ownKey = undefined;
    if (isEdited) latestWrite = undefined;
    // The move to the agent's device leaves the address alone, since it may hold a link that failed to open.
    if (isEdited && !isStep && isFirstUnnamed(state.setup)) return;
    if (isEdited) locate(state.setup);
    if (isStep || isEdited) write(isStep ? 'push' : 'replace');
    else if (!sameContent(addressOf(state, {}), addressOf(before, {}))) {
      clearTimeout(pause);
      pause = setTimeout(() => write('replace'), SELECTION_PAUSE_MS);
    }
  }

  async function load({ link, local }: ExperimentLocation): Promise<Saved> {
    if (link !== undefined) return { experiment: readLink(link), results: [] };
    if (local === undefined) return ports.getFirst();
    const saved = await experiments.get(local);
    if (!saved) throw createError('share.notHere');
    return saved;
  }

  /** Changes the state without writing the address again. */
  function setFromAddress(patch: Partial<AppState>): void {
    followed = { ...store.getState(), ...patch };
    clearTimeout(pause);
    pause = undefined;
    store.setState(patch);
  }

  async function open(address: Address, isFirst: boolean): Promise<void> {
    const { link, local, page, target, element } = address;
    const location = { link, local };
    const { setup: present } = store.getState();
    const isOpen =
      written.setup && sameExperiment(written.setup, present) && sameContent(location, written.location);
    try {
      const opened = isOpen ? present : createSetup(await load(location));
      const setup = dropOrphans({ ...opened, target, element });
      const state = store.getState();
      const undoHistory = isFirst ? { setup, past: [], future: [] } : addStep(state, setup);
      written = { location, setup };
      const sweepFields = sweepFieldsFor(state, address);
      const viewFields = {
        ...state.viewFields,
        ...(address.viewFields && { [page.view]: address.viewFields }),
      };
      setFromAddress({ ...returnTo(state, undoHistory, page), notice: undefined, sweepFields, viewFields });
    } catch (error) {
      setFromAddress({
        ...transition(store.getState(), addStep(store.getState(), present), page),
        notice: problemOf(error),
      });
    }
  }

  function read(isFirst: boolean): Promise<void> {
    const address = parseAddress(history.fragment());
    const { token, link } = address;
    if (token !== undefined) ports.onToken(token);
    // The link that the agent prints says nothing about the Experiment.
    if (token !== undefined && link === undefined && !isFirst) {
      write('replace');
      return Promise.resolve();
    }
    ports.cancelTyping();
    opening++;
    return editor.inTurn(async () => {
      latestWrite = undefined;
      ownKey = undefined;
      await open(address, isFirst);
      opening--;
      if (token !== undefined) write('replace');
    });
  }

  /** Resolves once the first address is open. The result stops the following. */
  async function start(): Promise<() => void> {
    await read(true);
    const stops = [history.onNavigate(() => void read(false)), store.subscribe(onStateChange)];
    return () => {
      clearTimeout(pause);
      for (const stop of stops) stop();
    };
  }

  return { start, namesExperiment };
}
