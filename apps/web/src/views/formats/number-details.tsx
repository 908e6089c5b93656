import { findNeighbour, type StoredNumber } from '@aclnn-playground/shared/analysis/stored-number';
import type { NumberFormat } from '@aclnn-playground/shared/catalog/number-formats';
import { printExact, printRounded, printValue } from '@aclnn-playground/shared/numbers/print';
import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { t } from '../../locales/i18n.ts';
import { NeighbourLine } from './neighbour-line.tsx';
import { fieldsOfBits, parseBits, printHex, type ShownNumber, storeShown } from './shown-number.ts';
import { useFormatsFields } from './use-formats-fields.ts';

function describeOutcome(
  { name, format }: NumberFormat,
  { outcome, value, error = 0 }: StoredNumber,
): string {
  return t(`formats.sentence.${outcome}`, {
    name,
    stored: printExact(value),
    error: printRounded(error),
    spacing: printRounded(format.ulpAt(value)),
    largest: printValue(format.max, format),
    smallest: printRounded(format.ulpAt(0)),
  });
}

/** Says how the bits of each field give the value. */
function describeFields(
  { format }: NumberFormat,
  { bits, value, meaning }: StoredNumber,
): string | undefined {
  const fields = format.fieldsOf(bits);
  const widthOf = (wanted: string): number => fields.find(({ name }) => name === wanted)?.width ?? 0;
  const exponentBits = widthOf('exponent');
  const mantissaBits = widthOf('mantissa');
  if (!meaning) return value === 0 ? undefined : t('formats.fields.special', { value: printValue(value) });
  if (widthOf('prefix') > 0) {
    if (meaning.isSubnormal) return t('formats.fields.taperedSubnormal');
    return t('formats.fields.tapered', { exponentBits, mantissaBits });
  }
  const params = {
    field: String(BigInt.asUintN(exponentBits, bits >> BigInt(mantissaBits))),
    bias: String(1 - format.minExponent),
    exponent: String(meaning.exponent),
    mantissa: String(BigInt.asUintN(mantissaBits, bits)),
    steps: String(1n << BigInt(mantissaBits)),
  };
  return t(meaning.isSubnormal ? 'formats.fields.subnormal' : 'formats.fields.normal', params);
}

function HexField({ entry, bits }: { entry: NumberFormat; bits: bigint }) {
  const { change } = useFormatsFields();
  const [typed, setTyped] = useState<string>();
  const isRefused = typed !== undefined && !/^(0x)?$/i.test(typed) && parseBits(entry, typed) === undefined;
  function type(text: string): void {
    setTyped(text);
    const parsed = parseBits(entry, text);
    if (parsed !== undefined) change(fieldsOfBits(entry, parsed));
  }
  return (
    <TextInput
      className="mono hex-field"
      aria-label={t('formats.hex', { name: entry.name })}
      title={t('formats.hex', { name: entry.name })}
      spellCheck={false}
      autoComplete="off"
      value={typed ?? `0x${printHex(entry, bits)}`}
      error={isRefused && t('formats.badHex', { count: entry.format.width })}
      onChange={({ currentTarget }) => type(currentTarget.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** Explains the number in the selected format, and shows it among its neighbours. */
export function NumberDetails({ entry, shown }: { entry: NumberFormat; shown: ShownNumber }) {
  const { change } = useFormatsFields();
  const { format } = entry;
  const stored = storeShown(shown, entry);

  function step(direction: 1 | -1): void {
    const next = findNeighbour(format, stored.bits, direction);
    if (next !== undefined) change(fieldsOfBits(entry, next));
  }

  function drawStep(direction: 1 | -1) {
    const next = findNeighbour(format, stored.bits, direction);
    const value = next === undefined ? '' : printRounded(format.decode(next), format.width > 32 ? 17 : 10);
    return (
      <Chip
        className="mono"
        disabled={next === undefined}
        aria-label={t(direction > 0 ? 'formats.nextUp' : 'formats.nextDown', { value })}
        onClick={() => step(direction)}
      >
        {direction > 0 ? `${value} →` : `← ${value}`}
      </Chip>
    );
  }

  return (
    <div className="number-details">
      <div className="stack">
        <p aria-live="polite">{describeOutcome(entry, stored)}</p>
        <p className="note">
          {describeFields(entry, stored)}{' '}
          {shown.given.isComputed && t('formats.computed', { value: printValue(shown.given.value) })}
        </p>
      </div>
      <div className="stack">
        <NeighbourLine
          entry={entry}
          given={shown.given.value}
          stored={stored.value}
          onStep={step}
          onDrag={(number) => change({ number, bits: undefined })}
        />
        <div className="row spread">
          {drawStep(-1)}
          <HexField key={entry.id} entry={entry} bits={stored.bits} />
          {drawStep(1)}
        </div>
      </div>
    </div>
  );
}
