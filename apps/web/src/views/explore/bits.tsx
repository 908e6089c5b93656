import { fieldsOf, partBits } from '@aclnn-playground/shared/numbers/bits';
import { DTYPE_INFO, type Dtype, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { type KeyboardEvent, useState } from 'react';
import { t } from '../../locales/i18n.ts';
import type { BitPattern } from '../../workers/inspect.ts';

interface BitsProps {
  pattern: BitPattern;
  part: number;
  label: string;
  /** A bit is marked where it differs from this pattern. */
  against?: BitPattern;
  onFlip?(bit: number): void;
  onStep?(direction: 1 | -1): void;
}

const binary = ({ dtype, bits }: BitPattern, part: number): string =>
  BigInt(`0x${bits[part]}`).toString(2).padStart(partBits(dtype), '0');

/** Shows one number's bits, the most significant first. */
export function Bits({ pattern, part, label, against, onFlip, onStep }: BitsProps) {
  const { dtype } = pattern;
  const digits = [...binary(pattern, part)];
  const others = against?.dtype === dtype ? binary(against, part) : undefined;
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, digits.length - 1);
  const fields = fieldsOf(dtype, pattern.bits[part]).flatMap(({ name, width }) =>
    Array<typeof name>(width).fill(name),
  );
  const style = { '--per-row': Math.min(32, digits.length) };
  const cells = digits.map((digit, at) => ({ digit, at, bit: digits.length - 1 - at }));

  if (!onFlip) {
    return (
      <div className="bits" style={style} role="img" aria-label={`${label}: 0x${pattern.bits[part]}`}>
        {cells.map(({ digit, at, bit }) => (
          <span
            key={bit}
            data-field={fields[at]}
            data-differs={others && others[at] !== digit ? '' : undefined}
          >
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
      aria-label={`${label}: 0x${pattern.bits[part]}`}
      onKeyDown={onKeyDown}
    >
      {cells.map(({ digit, at, bit }) => (
        <button
          type="button"
          key={bit}
          tabIndex={at === cursor ? 0 : -1}
          data-field={fields[at]}
          aria-label={t('bits.bit', { bit, field: t(`bits.${fields[at]}`), digit })}
          title={t('bits.bit', { bit, field: t(`bits.${fields[at]}`), digit })}
          disabled={DTYPE_INFO[dtype].kind === 'bool' && bit > 0}
          onFocus={() => setCursor(at)}
          onClick={() => onFlip(bit)}
        >
          {digit}
        </button>
      ))}
    </div>
  );
}

const FLOAT_FIELDS = ['sign', 'exponent', 'mantissa'] as const;

/** Names the colours of the bits of these dtypes. */
export function BitsKey({ dtypes, hasDifferences }: { dtypes: readonly Dtype[]; hasDifferences?: boolean }) {
  const areIntegers = dtypes.every(isInteger);
  const fields = areIntegers
    ? dtypes.flatMap((dtype) => fieldsOf(dtype, '0').map(({ name }) => name))
    : FLOAT_FIELDS;
  return (
    <div className="bits key">
      {[...new Set(fields)].map((field) => (
        <span key={field} data-field={field}>
          {t(`bits.${field}`)}
        </span>
      ))}
      {hasDifferences && <span data-differs="">{t('bits.differs')}</span>}
    </div>
  );
}
