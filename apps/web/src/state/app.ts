import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { defaultDevice } from '@aclnn-playground/shared/catalog/devices';
import { firstExperiment } from '@aclnn-playground/shared/experiment/first-experiment';
import type { Saved } from '@aclnn-playground/shared/experiment/saved';
import { createStore } from 'zustand/vanilla';
import { problemOf } from '../locales/phrase-error.ts';
import { ReleasedError } from '../workers/errors.ts';
import type { Column } from '../workers/table.ts';
import type { FieldsOf, Page, ViewWithFields } from './address.ts';
import { createAgents } from './agents.ts';
import { type AppState, until } from './app-state.ts';
import { createBatches } from './batches.ts';
import { createEditor, type EditOptions, type SetupEdit } from './editor.ts';
import { createFiles } from './files.ts';
import { createAddressFollower } from './follow-address.ts';
import { followInputs } from './follow-inputs.ts';
import { type Findings, readFindings } from './formats/findings.ts';
import { NO_PREFERENCES } from './formats/preferences.ts';
import { createInputHolder } from './held-inputs.ts';
import { createFindingsKeeper } from './keep-findings.ts';
import type { PlotView } from './plot-view.ts';
import type { Ports } from './ports.ts';
import { createPreferences } from './preferences.ts';
import { createRunner } from './runner.ts';
import { createSetup } from './setup.ts';
import { createTyping } from './typing.ts';

function initialState({ connections, storage }: Ports, first: Saved): AppState {
  return {
    setup: createSetup(first),
    past: [],
    future: [],
    page: { view: 'explore' },
    viewFields: { formats: {}, compare: {} },
    backSteps: 0,
    pendingEdits: 0,
    drafts: {},
    draftsLeftBehind: {},
    inputs: {},
    outcomes: {},
    progress: {},
    isSlow: false,
    isStale: false,
    scale: 'digits',
    sorting: { by: 'index', descending: false },
    home: connections.home,
    links: {},
    npus: [],
    activity: {},
    preferences: NO_PREFERENCES,
    language: 'en',
    ...readFindings(storage.session),
  };
}

export type App = ReturnType<typeof createApp>;

/** Makes the page's one store, with its actions. Nothing happens until `start`, and nothing after `dispose`. */
export function createApp(ports: Ports) {
  const { analyst, connections, history, storage } = ports;
  let first: Saved = { experiment: firstExperiment({ device: 'sim:a2', product: 'a2' }), results: [] };
  const store = createStore(() => initialState(ports, first));

  const holdInput = createInputHolder(analyst);
  const editor = createEditor(store, holdInput, analyst);
  const typing = createTyping(store, editor);
  const preferences = createPreferences(store, ports);
  const agents = createAgents(store, connections, preferences.changePreferences);
  const runner = createRunner(store, holdInput, { analyst, ...agents });
  const batches = createBatches(store, agents);
  const keeper = createFindingsKeeper(store, storage, batches.stopBatch);
  const address = createAddressFollower(store, {
    history,
    experiments: storage.experiments,
    editor,
    cancelTyping: typing.cancelTyping,
    getFirst: () => first,
    onToken: (token) => agents.connectAgent(connections.home, token),
  });

  /** Typed text lands before whatever the user does next. */
  function afterTyping<Args extends unknown[]>(action: (...args: Args) => Promise<void>) {
    return (...args: Args): Promise<void> => {
      typing.finishTyping();
      return action(...args);
    };
  }
  const tryEdit = afterTyping(editor.apply);
  const showError = (error: unknown): void => {
    // A result is released only once a newer one is on screen, so that is no fault.
    if (!(error instanceof ReleasedError)) store.setState({ notice: problemOf(error) });
  };
  const edit = (change: SetupEdit, options?: EditOptions): Promise<void> =>
    tryEdit(change, options).catch(showError);

  /** An untouched page moves to the agent's own device, also when the agent answers late. */
  async function moveToAgentsDevice(): Promise<void> {
    const { links, home } = await until(store, (state) => state.links[state.home]?.state === 'online');
    const link = links[home];
    if (link.state !== 'online') return;
    const device = defaultDevice(link.inventory);
    const product = link.inventory.devices.find(({ id }) => id === device)?.product ?? 'unknown';
    first = { experiment: firstExperiment({ device, product }), results: [] };
    await editor.apply(
      (setup) => {
        const { past, drafts } = store.getState();
        const isTouched = address.namesExperiment() || past.length > 0 || Object.keys(drafts).length > 0;
        return isTouched ? setup : { ...setup, experiment: first.experiment };
      },
      { automatic: true },
    );
  }

  const stops: (() => void)[] = [typing.cancelTyping, batches.stopAll];

  /** Resolves when the page can be drawn, which does not wait for the agent. */
  async function start(): Promise<void> {
    stops.push(await preferences.start());
    stops.push(await address.start());
    void moveToAgentsDevice();
    stops.push(keeper.start(), agents.start(), followInputs(store, holdInput), runner.start());
  }

  return {
    store,
    analyst,
    storage,
    start,
    dispose(): void {
      for (const stop of stops.splice(0).reverse()) stop();
    },

    /** A refused edit shows as a notice. */
    edit,
    /** A refused edit rejects, for a control that shows the reason itself. */
    tryEdit,
    undo: afterTyping(editor.undo),
    redo: afterTyping(editor.redo),
    showPage: (page: Page): Promise<void> => edit((setup) => setup, { page }),
    type: typing.type,
    finishTyping: typing.finishTyping,
    ...createFiles(store, analyst, tryEdit),

    showError,
    clearError: (): void => store.setState({ notice: undefined }),
    setScale: (scale: ErrorScale): void => store.setState({ scale }),
    setPlotView: (plotView: PlotView): void => store.setState({ plotView }),
    sortBy: (by: Column): void =>
      store.setState(({ sorting }) => ({
        sorting: { by, descending: sorting.by === by ? !sorting.descending : by === 'error' },
      })),

    tryAgain(): void {
      agents.reconnect();
      runner.retryFailed();
    },
    reconnect: agents.reconnect,
    connectAgent: agents.connectAgent,
    forgetAgent: agents.forgetAgent,
    clientFor: agents.clientFor,
    setLanguage: preferences.setLanguage,
    setScheme: preferences.setScheme,

    startBatch: batches.startBatch,
    resumeBatch: batches.resumeBatch,
    stopBatch: batches.stopBatch,
    swapDisplaced: batches.swapDisplaced,
    ...keeper.actions,
    setSweepFields: (patch: Partial<Findings['sweepFields']>): void =>
      store.setState(({ sweepFields }) => ({ sweepFields: { ...sweepFields, ...patch } })),
    setViewFields: <Name extends ViewWithFields>(view: Name, patch: FieldsOf<Name>): void =>
      store.setState(({ viewFields }) => ({
        viewFields: { ...viewFields, [view]: { ...viewFields[view], ...patch } },
      })),

    setTalk: (talk: Findings['talk']): void => store.setState({ talk, notice: undefined }),
  };
}
