import { type DeviceProduct, PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import type { DeviceTarget } from '@aclnn-playground/shared/experiment/experiment';
import { Select } from '@mantine/core';
import { Choice } from '../../components/buttons.tsx';
import { hostName } from '../../connection/link.ts';
import { isSimulated, npuAt, type Place, samePlace, simulatorOf } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { changeTarget } from '../../state/edits/targets.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

interface ProductPickerProps {
  target: DeviceTarget;
  /** Returns why the call is expected to fail on a product. */
  reasonFor(product: DeviceProduct): string | undefined;
}

export function ProductPicker({ target, reasonFor }: ProductPickerProps) {
  const { edit } = useApp();
  const npus = useAppState((state) => state.npus);
  const placesOf = (product: DeviceProduct): Place[] => [
    ...npus.map(({ place }) => place).filter((place) => place.product === product),
    ...(product === 'unknown' ? [] : [simulatorOf(product)]),
  ];
  const unknown = target.product === 'unknown' || placesOf('unknown').length > 0;
  const places = placesOf(target.product);

  function badge(place: Place | undefined) {
    if (!place || isSimulated(place)) return <span className="badge">{t('pickers.simulated')}</span>;
    const kind = npuAt(npus, place)?.info.kind;
    const text = kind === 'stand-in' ? t('pickers.standIn') : place.device;
    return <span className={kind === 'npu' ? 'badge measured' : 'badge'}>{text}</span>;
  }
  const nameOf = (place: Place): string =>
    isSimulated(place)
      ? t('pickers.simulator')
      : [place.device, place.agent && hostName(place.agent)].filter(Boolean).join(' @ ');

  return (
    <div className="stack">
      <Select<DeviceProduct>
        label={t('pickers.product')}
        data={[...PRODUCT_IDS, ...(unknown ? (['unknown'] as const) : [])].map((value) => ({
          value,
          label: t(`product.${value}`),
        }))}
        value={target.product}
        onChange={(product) => {
          const place = product && placesOf(product).at(0);
          if (place) void edit(changeTarget(place));
        }}
        allowDeselect={false}
        maxDropdownHeight={460}
        rightSection={<span className="note">{badge(target)} ▾</span>}
        rightSectionWidth={108}
        rightSectionPointerEvents="none"
        styles={{ input: { fontWeight: 600 }, section: { justifyContent: 'flex-end', paddingRight: 10 } }}
        renderOption={({ option: { value, label } }) => (
          <div style={{ flex: 1 }}>
            <div className="row spread">
              <span className={reasonFor(value) && 'muted'}>{label}</span>
              {badge(placesOf(value)[0])}
            </div>
            <p className="note">{reasonFor(value)}</p>
          </div>
        )}
      />
      {places.length > 1 && (
        <Choice
          small
          options={places.map((place, value) => ({ value, label: nameOf(place) }))}
          value={places.findIndex((place) => samePlace(place, target))}
          onChange={(index) => edit(changeTarget(places[index]))}
        />
      )}
    </div>
  );
}
