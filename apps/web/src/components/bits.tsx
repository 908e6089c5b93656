import './bits.css';
import type { BitField } from '@aclnn-playground/shared/numbers/float-format';
import { type KeyboardEvent, useState } from 'react';
import { t } from '../locales/i18n.ts';

interface BitRowProps {
  fields: readonly BitField[];
  hex: string;
  label: string;
  /** A bit is marked where it differs from this hex. */
  against?: string;
  /** Only this many of the lowest bits can be flipped. */
  flippable?: number;
  onFlip?(bit: number): void;
  onStep?(direction: 1 | -1): void;
}

const toBinary = (hex: string, width: number): string =>
  BigInt.asUintN(width, BigInt(`0x${hex}`))
    .toString(2)
    .padStart(width, '0');

/** Shows one number's bits, the most significant first. */
export function BitRow({ fields, hex, label, against, flippable = Infinity, onFlip, onStep }: BitRowProps) {
  const names = fields.flatMap(({ name, width }) => Array<typeof name>(width).fill(name));
  const digits = toBinary(hex, names.length);
  const others = against && toBinary(against, names.length);
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, names.length - 1);
  const style = { '--per-row': Math.min(32, names.length) };
  const cells = names.map((field, at) => ({ field, digit: digits[at], at, bit: names.length - 1 - at }));

  if (!onFlip) {
    return (
      <div className="bits" style={style} role="img" aria-label={`${label}: 0x${hex}`}>
        {cells.map(({ field, digit, at, bit }) => (
          <span key={bit} data-field={field} data-differs={others && others[at] !== digit ? '' : undefined}>
            {digit}
          </span>
        ))}
      </div>
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (sideways) (event.currentTarget.children[cursor + sideways] as HTMLElement | undefined)?.focus();
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') onStep?.(event.key === 'ArrowUp' ? 1 : -1);
    else return;
    event.preventDefault();
  }
  return (
    <div
      className="bits"
      style={style}
      role="toolbar"
      aria-label={`${label}: 0x${hex}`}
      onKeyDown={onKeyDown}
    >
      {cells.map(({ field, digit, at, bit }) => (
        <button
          type="button"
          key={bit}
          tabIndex={at === cursor ? 0 : -1}
          data-field={field}
          aria-label={t('bits.bit', { bit, field: t(`bits.${field}`), digit })}
          title={t('bits.bit', { bit, field: t(`bits.${field}`), digit })}
          disabled={bit >= flippable}
          onFocus={() => setCursor(at)}
          onClick={() => onFlip(bit)}
        >
          {digit}
        </button>
      ))}
    </div>
  );
}

const FIELD_ORDER = ['sign', 'prefix', 'exponent', 'mantissa', 'value'] as const;

/** Names the colours of these fields. */
export function FieldKey({
  fields,
  hasDifferences,
}: {
  fields: readonly BitField[];
  hasDifferences?: boolean;
}) {
  return (
    <div className="bits key">
      {FIELD_ORDER.filter((field) => fields.some(({ name }) => name === field)).map((field) => (
        <span key={field} data-field={field}>
          {t(`bits.${field}`)}
        </span>
      ))}
      {hasDifferences && <span data-differs="">{t('bits.differs')}</span>}
    </div>
  );
}
