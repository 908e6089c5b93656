import { findNeighbour, type StoredNumber } from '@aclnn-playground/shared/analysis/stored-number';
import type { NumberFormat } from '@aclnn-playground/shared/catalog/number-formats';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { printRounded, printValue } from '@aclnn-playground/shared/numbers/print';
import { TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { BitRow, FieldKey } from '../../components/bits.tsx';
import { Chip, Term } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { problemOf } from '../../locales/phrase-error.ts';
import type { FieldsOf } from '../../state/address.ts';
import { sameContent } from '../../state/content-key.ts';
import { FormatName, Power } from './format-name.tsx';
import { NumberDetails } from './number-details.tsx';
import { fieldsOfBits, printHex, readShownNumber, type ShownNumber, storeShown } from './shown-number.ts';
import { useFormatsFields } from './use-formats-fields.ts';

/** A half-typed number such as 1e- is no fault yet, so its error waits this long. */
const ERROR_PAUSE_MS = 700;

/** Gives the last number that could be read, and why the present text cannot be. */
function useShownNumber({ number, bits }: FieldsOf<'formats'>): { shown: ShownNumber; problem?: Phrase } {
  const [lastRead, setLastRead] = useState<FieldsOf<'formats'>>({});
  try {
    const shown = readShownNumber({ number, bits });
    if (!sameContent(lastRead, { number, bits })) setLastRead({ number, bits });
    return { shown };
  } catch (error) {
    return { shown: readShownNumber(lastRead), problem: problemOf(error) };
  }
}

function Meaning({ stored: { meaning, value } }: { stored: StoredNumber }) {
  if (!meaning) return printValue(value);
  return (
    <>
      {printRounded(meaning.significand, 8)} × <Power exponent={meaning.exponent} />
      {meaning.isSubnormal && <span className="note"> {t('formats.subnormal')}</span>}
    </>
  );
}

function Digits({ stored: { outcome, correctDigits = 0 } }: { stored: StoredNumber }) {
  if (outcome === 'rounded') return correctDigits.toFixed(1);
  return <span className={outcome === 'exact' ? undefined : 'bad'}>{t(`formats.outcome.${outcome}`)}</span>;
}

function FormatRow({ entry, stored }: { entry: NumberFormat; stored: StoredNumber }) {
  const { change } = useFormatsFields();
  const { bits, value, error } = stored;
  const step = (direction: 1 | -1): void =>
    change(fieldsOfBits(entry, findNeighbour(entry.format, bits, direction) ?? bits));
  return (
    <tr>
      <th scope="row">
        <FormatName entry={entry} />
      </th>
      <td className="large-bits">
        <BitRow
          fields={entry.format.fieldsOf(bits)}
          hex={printHex(entry, bits)}
          label={entry.name}
          onFlip={(bit) => change(fieldsOfBits(entry, bits ^ (1n << BigInt(bit))))}
          onStep={step}
        />
      </td>
      <td className="mono" data-label={t('formats.means')}>
        <Meaning stored={stored} />
      </td>
      <td className="mono" data-label={t('formats.storedAs')}>
        {printRounded(value, 10)}
      </td>
      <td className="mono" data-label={t('formats.error')}>
        {error === undefined ? '–' : printRounded(error, 2)}
      </td>
      <td data-label={t('formats.digits')}>
        <Digits stored={stored} />
      </td>
    </tr>
  );
}

export function NumberCard() {
  const { fields, shown: formats, selected, showsAll, change } = useFormatsFields();
  const { shown, problem } = useShownNumber(fields);
  const text = fields.bits === undefined ? (fields.number ?? shown.text) : shown.text;
  const [restingText] = useDebouncedValue(text, ERROR_PAUSE_MS);
  const rows = formats.map((entry) => ({ entry, stored: storeShown(shown, entry) }));
  const isRefused = problem !== undefined && restingText === text;
  return (
    <Card title={t('formats.number')} untitled>
      <div className="row spread">
        <div className="row">
          <h2 className="headline">{t('formats.stores')}</h2>
          <TextInput
            className="number-field"
            aria-label={t('formats.number')}
            size="md"
            spellCheck={false}
            autoComplete="off"
            value={text}
            error={isRefused}
            onChange={({ currentTarget }) => change({ number: currentTarget.value, bits: undefined })}
          />
        </div>
        <div className="row">
          <span className="note">{t('formats.flip')}</span>
          <FieldKey fields={rows.flatMap(({ entry, stored }) => entry.format.fieldsOf(stored.bits))} />
          <Chip aria-pressed={showsAll} onClick={() => change({ more: showsAll ? undefined : '1' })}>
            {t('formats.more')}
          </Chip>
        </div>
      </div>
      {isRefused && (
        <p className="note bad" role="alert">
          {translate(problem)} {t('formats.stillShown', { number: shown.text })}
        </p>
      )}
      <table className="table stacked stored-numbers">
        <thead>
          <tr>
            <th className="text">{t('formats.format')}</th>
            <th className="text">{t('formats.bits')}</th>
            <th>{t('formats.means')}</th>
            <th>{t('formats.storedAs')}</th>
            <th>{t('formats.error')}</th>
            <th>
              <Term name="storedDigits">{t('formats.digits')}</Term>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <FormatRow key={row.entry.id} {...row} />
          ))}
        </tbody>
      </table>
      <NumberDetails entry={selected} shown={shown} />
    </Card>
  );
}
