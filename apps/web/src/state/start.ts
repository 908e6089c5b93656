import { defaultDevice } from '@aclnn-playground/shared/catalog/devices';
import { defaultExperiment } from '@aclnn-playground/shared/experiment/defaults';
import { connectKnownAgents, HOME, settled } from '../connection/agents.ts';
import { followAddress } from './address.ts';
import { currentExperiment, FIRST_EXPERIMENT, openExperiment } from './experiment.ts';
import { startRunner } from './runner.ts';

/** Resolves when the page can be drawn, which does not wait for the agent. */
export async function start(): Promise<void> {
  let home = FIRST_EXPERIMENT;
  await followAddress(() => ({ experiment: home, results: [] }));
  connectKnownAgents();
  void settled(HOME).then((link) => {
    if (link?.state === 'online') {
      const device = defaultDevice(link.inventory);
      home = defaultExperiment({
        device,
        product: link.inventory.devices.find(({ id }) => id === device)?.product ?? 'unknown',
      });
      if (currentExperiment() === FIRST_EXPERIMENT)
        openExperiment({ experiment: home, results: [] }, { undoable: false });
    }
    startRunner();
  });
}
