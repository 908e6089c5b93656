import type { NumberFormat } from '@aclnn-playground/shared/catalog/number-formats';
import { useFormatsFields } from './use-formats-fields.ts';

/** A click on the name selects the format. */
export function FormatName({ entry }: { entry: NumberFormat }) {
  const { selected, change } = useFormatsFields();
  return (
    <button
      type="button"
      className="format-name"
      aria-pressed={entry === selected}
      onClick={() => change({ format: entry.id })}
    >
      {entry.name}
    </button>
  );
}

export const Power = ({ exponent }: { exponent: number }) => (
  <span role="img" aria-label={`2^${exponent}`}>
    2<sup>{exponent}</sup>
  </span>
);
