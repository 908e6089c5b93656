import { PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import { TextInput } from '@mantine/core';
import { Choice } from '../../components/buttons.tsx';
import { Field } from '../../components/card.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { placeName } from '../../components/target-name.ts';
import { simulatorOf } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { SLIDE_NAMES, type SlideName, type Talk } from '../../state/formats/talk-versions.ts';
import { useAppState } from '../../state/use-app.ts';
import { isAt, keyOfPlace, kindAt, listNpuPlaces } from '../listed-places.ts';
import { nameUsualTitle } from './names.ts';
import { drawSlide } from './slides/slides.tsx';
import type { Presenter } from './use-presenter.ts';

const MAX_TITLE_LENGTH = 120;

export type Outline = Pick<Talk, 'title' | 'slides'>;

function DeviceField({ presenter: { place, choosePlace }, talk }: { presenter: Presenter; talk?: Talk }) {
  const npus = useAppState((state) => state.npus);
  // The chosen NPU stays listed while its agent is away.
  const places = [...listNpuPlaces([...npus, { place }]), ...PRODUCT_IDS.map(simulatorOf)];
  const options = places.map((one, value) => ({
    value,
    label: placeName(one, kindAt(one, npus, []) ?? (isAt(one)({ place }) ? talk?.origin.kind : undefined)),
  }));
  return (
    <Field label={t('talk.slide.device')}>
      <Choice
        options={options}
        value={places.map(keyOfPlace).indexOf(keyOfPlace(place))}
        onChange={(index) => choosePlace(places[index])}
      />
    </Field>
  );
}

/** Says why a slide is left out although it is chosen, or would be. */
function explainAbsence(name: SlideName, talk: Talk, isChosen: boolean): string | undefined {
  if (drawSlide(name, talk)) return undefined;
  if (talk.origin.recorded) return t('talk.absent.saved');
  if (name === 'matmul' || name === 'speed')
    return t(talk.origin.kind === 'simulated' ? 'talk.absent.simulated' : 'talk.absent.untimed');
  return isChosen ? t('talk.absent.other') : undefined;
}

interface SetupProps {
  outline: Outline;
  talk?: Talk;
  pending: readonly SlideName[];
  /** A saved talk has no device to choose. */
  presenter?: Presenter;
  onChange(patch: Partial<Outline>): void;
  onClose(): void;
}

export function SetupDialog({
  outline: { title, slides },
  talk,
  pending,
  presenter,
  onChange,
  onClose,
}: SetupProps) {
  const toggle = (name: SlideName): void =>
    onChange({ slides: SLIDE_NAMES.filter((other) => slides.includes(other) !== (other === name)) });
  return (
    <Dialog title={t('talk.setupTitle')} onClose={onClose}>
      <TextInput
        data-autofocus
        label={t('talk.titleField')}
        value={title}
        placeholder={talk && nameUsualTitle(talk)}
        maxLength={MAX_TITLE_LENGTH}
        onChange={({ target }) => onChange({ title: target.value })}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && onClose()}
      />
      {presenter && <DeviceField presenter={presenter} talk={talk} />}
      <Field label={t('talk.slides')}>
        {SLIDE_NAMES.map((name) => (
          <label key={name} className="slide-choice">
            <input type="checkbox" checked={slides.includes(name)} onChange={() => toggle(name)} />
            <span>
              {t(`talk.slide.${name}`)}{' '}
              <span className="note">
                {talk && !pending.includes(name) && explainAbsence(name, talk, slides.includes(name))}
              </span>
            </span>
          </label>
        ))}
      </Field>
    </Dialog>
  );
}
