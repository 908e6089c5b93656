import { useState } from 'react';
import { type Place, simulatorOf } from '../../connection/places.ts';
import { type Choices, readChoices, writeChoices } from '../../state/formats/presenter.ts';
import { selectedTarget } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { keyOfPlace } from '../listed-places.ts';

export interface Presenter {
  choices: Choices;
  choose(patch: Partial<Choices>): void;
  place: Place;
  choosePlace(place: Place): void;
}

/** A talk runs on the device that Explore shows, until the presenter chooses another. */
export function usePresenter(): Presenter {
  const { session } = useApp().storage;
  const [choices, setChoices] = useState(() => readChoices(session));
  const target = useAppState(({ setup }) => selectedTarget(setup));
  const { agent, device, product } = target.kind === 'device' ? target : simulatorOf('a2');
  const ofExplore = { agent, device, product };

  function choose(patch: Partial<Choices>): void {
    const next = { ...choices, ...patch };
    setChoices(next);
    writeChoices(session, next);
  }
  const own = choices.device;
  return {
    choices,
    choose,
    place: own && keyOfPlace(own.replaced) === keyOfPlace(ofExplore) ? own.chosen : ofExplore,
    choosePlace: (chosen) => choose({ device: { chosen, replaced: ofExplore } }),
  };
}
