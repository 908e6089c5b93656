import './product-picker.css';
import { isUndocumented } from '@aclnn-playground/shared/catalog/check';
import { productsNamed, searchProducts } from '@aclnn-playground/shared/catalog/chip-names';
import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import type { DeviceTarget } from '@aclnn-playground/shared/experiment/experiment';
import { Combobox, InputBase, useCombobox } from '@mantine/core';
import { type KeyboardEvent, useEffect, useState } from 'react';
import { Choice } from '../../components/buttons.tsx';
import { chipsOf } from '../../components/target-name.ts';
import { hostName } from '../../connection/link.ts';
import { isSimulated, npuAt, type Place, samePlace, simulatorOf } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { changeTarget } from '../../state/edits/targets.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

function PlaceBadge({ place }: { place: Place | undefined }) {
  const kind = useAppState(({ npus }) => place && npuAt(npus, place)?.info.kind);
  if (!place || isSimulated(place)) return <span className="badge">{t('pickers.simulated')}</span>;
  const text = kind === 'stand-in' ? t('pickers.standIn') : place.device;
  return <span className={kind === 'npu' ? 'badge measured' : 'badge'}>{text}</span>;
}

function ProductLine({
  product,
  place,
  isDimmed,
}: {
  product: DeviceProduct;
  place?: Place;
  isDimmed?: boolean;
}) {
  return (
    <span className="product-line">
      <span>
        <strong className={isDimmed ? 'muted' : undefined}>{t(`product.${product}`)}</strong>{' '}
        <span className="note">{chipsOf(product)}</span>
      </span>{' '}
      <PlaceBadge place={place} />
    </span>
  );
}

interface ProductPickerProps {
  target: DeviceTarget;
  /** The target calls these operators. */
  operators: readonly OperatorId[];
  /** Returns why the call is expected to fail on a product. */
  reasonFor(product: DeviceProduct): string | undefined;
}

interface ProductSelectProps extends ProductPickerProps {
  placesOf(product: DeviceProduct): Place[];
}

function ProductSelect({ target, operators, reasonFor, placesOf }: ProductSelectProps) {
  const { edit } = useApp();
  const [typed, setTyped] = useState('');
  const combobox = useCombobox({
    onDropdownOpen: () => combobox.focusSearchInput(),
    onDropdownClose() {
      combobox.resetSelectedOption();
      setTyped('');
    },
  });
  const hasUnknown = target.product === 'unknown' || placesOf('unknown').length > 0;
  const found: DeviceProduct[] = searchProducts(typed, (product) => t(`product.${product}`));
  if (hasUnknown && typed === '') found.push('unknown');
  const named = productsNamed(typed);
  const isClear = named.length === 1 || found.length === 1;

  // Enter takes the first product only if the text can mean no other.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the options change with the text, and with nothing else.
  useEffect(() => {
    if (isClear) combobox.selectFirstOption();
    else combobox.resetSelectedOption();
  }, [typed]);

  function close(): void {
    combobox.closeDropdown();
    combobox.focusTarget();
  }
  function pick(value: string): void {
    const place = placesOf(value as DeviceProduct).at(0);
    if (place && value !== target.product) void edit(changeTarget(place));
    close();
  }
  /** Typing on the closed field starts a search, as it does in a browser's own list. */
  function startSearch(event: KeyboardEvent): void {
    if (!/^\w$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    setTyped((text) => text + event.key);
    combobox.openDropdown();
  }
  function leaveSearch(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && event.key !== 'Tab') return;
    event.preventDefault();
    close();
  }
  function noteOf(product: DeviceProduct): string | undefined {
    const operator = operators.find((one) => isUndocumented(one, product, target.inplace));
    return reasonFor(product) ?? (operator && t('products.undocumented', { operator }));
  }

  return (
    <Combobox store={combobox} onOptionSubmit={pick} width={320} position="bottom-start" keepMounted={false}>
      <Combobox.Target targetType="button" withExpandedAttribute>
        <InputBase
          component="button"
          type="button"
          role="combobox"
          pointer
          label={t('pickers.product')}
          classNames={{ input: 'product-field' }}
          rightSection={<span className="note">▾</span>}
          rightSectionWidth={24}
          rightSectionPointerEvents="none"
          onClick={() => combobox.toggleDropdown()}
          onKeyDown={startSearch}
        >
          <ProductLine product={target.product} place={target} />
        </InputBase>
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          aria-label={t('products.search')}
          placeholder={t('products.search')}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={leaveSearch}
        />
        {named.length > 1 && <p className="callout quiet">{t('products.twoMeanings')}</p>}
        <Combobox.Options aria-label={t('pickers.product')}>
          {found.map((product) => (
            <Combobox.Option key={product} value={product} active={product === target.product}>
              <ProductLine product={product} place={placesOf(product)[0]} isDimmed={!!reasonFor(product)} />
              <p className="note">{noteOf(product)}</p>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {found.length === 0 && <Combobox.Empty>{t('products.none')}</Combobox.Empty>}
      </Combobox.Dropdown>
    </Combobox>
  );
}

const nameOf = (place: Place): string =>
  isSimulated(place)
    ? t('pickers.simulator')
    : [place.device, place.agent && hostName(place.agent)].filter(Boolean).join(' @ ');

export function ProductPicker({ target, operators, reasonFor }: ProductPickerProps) {
  const { edit } = useApp();
  const npus = useAppState((state) => state.npus);
  const placesOf = (product: DeviceProduct): Place[] => [
    ...npus.map(({ place }) => place).filter((place) => place.product === product),
    ...(product === 'unknown' ? [] : [simulatorOf(product)]),
  ];
  const places = placesOf(target.product);
  return (
    <div className="stack">
      <ProductSelect target={target} operators={operators} reasonFor={reasonFor} placesOf={placesOf} />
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
