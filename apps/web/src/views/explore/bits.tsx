import { fieldsOf } from '@aclnn-playground/shared/numbers/bits';
import { DTYPE_INFO, type Dtype, formatOf, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import type { BitField } from '@aclnn-playground/shared/numbers/float-format';
import { BitRow, FieldKey } from '../../components/bits.tsx';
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

/** Shows the bits of one part of an element. */
export function Bits({ pattern: { dtype, bits }, part, against, ...props }: BitsProps) {
  return (
    <BitRow
      {...props}
      fields={fieldsOf(dtype, bits[part])}
      hex={bits[part]}
      against={against?.dtype === dtype ? against.bits[part] : undefined}
      flippable={DTYPE_INFO[dtype].kind === 'bool' ? 1 : undefined}
    />
  );
}

/** A tapered format has no exponent field at 1, so the fields are those of its largest number. */
function listAllFields(dtype: Dtype): readonly BitField[] {
  const format = formatOf(dtype);
  return format.fieldsOf(format.encode(format.max));
}

/** Names the colours of the bits of these dtypes. */
export function BitsKey({ dtypes, hasDifferences }: { dtypes: readonly Dtype[]; hasDifferences?: boolean }) {
  const floats = dtypes.filter((dtype) => !isInteger(dtype));
  const fields =
    floats.length > 0 ? floats.flatMap(listAllFields) : dtypes.flatMap((dtype) => fieldsOf(dtype, '0'));
  return <FieldKey fields={fields} hasDifferences={hasDifferences} />;
}
