import { defaultDevice } from '@aclnn-playground/shared/catalog/devices';
import { defaultExperiment } from '@aclnn-playground/shared/experiment/first-experiment';
import { connectKnownAgents, HOME, settled, useAgents } from '../connection/agents.ts';
import { setLanguage } from '../locales/i18n.ts';
import { followAddress } from './address.ts';
import { currentExperiment, FIRST_EXPERIMENT, openExperiment } from './experiment.ts';
import { report } from './notice.ts';
import { usePreferences } from './preferences.ts';
import { startRunner } from './runner.ts';

/** Resolves when the page can be drawn, which does not wait for the agent. */
export async function start(): Promise<void> {
  const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag))?.startsWith('zh')
    ? 'zh-CN'
    : 'en';
  await setLanguage(usePreferences.getState().language ?? preferred).catch(report);
  let home = FIRST_EXPERIMENT;
  await followAddress(() => ({ experiment: home, results: [] }));
  connectKnownAgents();
  // An untouched page moves to the agent's own device, also when the agent answers late.
  const unsubscribe = useAgents.subscribe(({ [HOME]: link }) => {
    if (link?.state !== 'online') return;
    unsubscribe();
    const device = defaultDevice(link.inventory);
    home = defaultExperiment({
      device,
      product: link.inventory.devices.find(({ id }) => id === device)?.product ?? 'unknown',
    });
    if (currentExperiment() === FIRST_EXPERIMENT)
      openExperiment({ experiment: home, results: [] }, { undoable: false });
  });
  void settled(HOME).then(startRunner);
}
