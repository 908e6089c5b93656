import { flipBit, stepBits } from '@aclnn-playground/shared/numbers/bits';
import { Chip } from '../../components/buttons.tsx';
import { Pair } from '../../components/card.tsx';
import { shortenNumber, splitParts } from '../../components/shorten-number.ts';
import { t } from '../../locales/i18n.ts';
import type { SetupEdit } from '../../state/editor.ts';
import { changeTensor } from '../../state/edits/tensor.ts';
import { uneditedInputsKey } from '../../state/setup.ts';
import { useApp } from '../../state/use-app.ts';
import type { BitPattern, InspectedInput, InspectedScalar } from '../../workers/inspect.ts';
import { Bits } from './bits.tsx';

/** A long complex number breaks before the sign of its imaginary part. After it, that part would look positive. */
export function Parts({ text }: { text: string }) {
  const [real, imaginary] = splitParts(text);
  return (
    <>
      {real}
      {imaginary && <span style={{ display: 'inline-block' }}>{imaginary}</span>}
    </>
  );
}

/** Each part of a complex number gets a line of `capacity` characters. */
export function ValueCell({
  text,
  capacity,
  isWrong,
}: {
  text: string;
  capacity: number;
  isWrong?: boolean;
}) {
  return (
    <td title={text} className={isWrong ? 'bad' : undefined}>
      {splitParts(text).map((part) => (
        <div key={part} className="part">
          {shortenNumber(part, capacity)}
        </div>
      ))}
    </td>
  );
}

const listParts = ({ bits }: BitPattern): number[] => bits.map((_, part) => part);

/** Shows the bits of each part of a value that cannot be edited. */
export function ValueBits({
  pattern,
  label,
  against,
}: {
  pattern: BitPattern;
  label: string;
  against?: BitPattern;
}) {
  return listParts(pattern).map((part) => (
    <Bits key={part} pattern={pattern} part={part} label={label} against={against} />
  ));
}

/** An inspection is of this element, and of the inputs that `inputsKey` names. */
export interface InspectedAt {
  element: number;
  inputsKey: string;
}

interface StoredInputProps {
  input: InspectedInput;
  at: InspectedAt;
  /** The call has other inputs too, so the texts name this one. */
  isNamed: boolean;
}

/** Shows an input's element as it is stored. Its bits can be edited. */
export function StoredInput({ input, at: { element, inputsKey }, isNamed }: StoredInputProps) {
  const { name, cell, dtype, stored } = input;
  const app = useApp();

  function edit(part: number, how: (hex: string) => string): void {
    const changeBits = changeTensor(name, (tensor) => {
      // A held key repeats faster than results come back, so the newest bits are in the edits.
      const earlier = tensor.edits[cell];
      const bits = typeof earlier === 'object' && earlier.dtype === dtype ? earlier.bits : input.bits;
      return {
        ...tensor,
        edits: { ...tensor.edits, [cell]: { dtype, bits: bits.with(part, how(bits[part])) } },
      };
    });
    const editIfCurrent: SetupEdit = (setup, tools) => {
      // These bits can be those of a tensor that has been replaced, while the new one's run is slow.
      if (uneditedInputsKey(setup.experiment) !== inputsKey) return setup;
      // Without a selection, the inspector would move on to whichever element is worst afterwards.
      return changeBits({ ...setup, element }, tools);
    };
    void app.edit(editIfCurrent, { repeats: `bits ${name} ${cell}` });
  }
  const step = (part: number, direction: 1 | -1): void =>
    edit(part, (hex) => stepBits(dtype, hex, direction));
  const named = (text: string): string => (isNamed ? t('answer.of', { name, text }) : text);
  const [down, up] = [named(t('inspector.down')), named(t('inspector.up'))];

  return (
    <>
      <Pair name={isNamed ? t('inspector.storedNamed', { name, dtype }) : t('inspector.stored')}>
        <span title={stored}>
          <Parts text={stored.length > 76 ? stored.replace(/(\d{30})\d+(?=\d{4})/g, '$1…') : stored} />
        </span>
      </Pair>
      {listParts(input).map((part) => (
        <Bits
          key={part}
          pattern={input}
          part={part}
          label={isNamed ? name : t('table.input')}
          onFlip={(bit) => edit(part, (hex) => flipBit(dtype, hex, bit))}
          onStep={(direction) => step(part, direction)}
        />
      ))}
      <div className="row spread note" style={{ flexWrap: 'nowrap' }}>
        {t('inspector.flip')}
        <div className="row small" style={{ flex: 'none' }}>
          <Chip aria-label={down} title={down} onClick={() => step(0, -1)}>
            ↓
          </Chip>
          <Chip aria-label={up} title={up} onClick={() => step(0, 1)}>
            ↑
          </Chip>
        </div>
      </div>
    </>
  );
}

/** Shows each scalar as it was given, and as the kernel gets it. */
export function Scalars({ scalars }: { scalars: InspectedScalar[] }) {
  return scalars.map(({ name, given, used, dtype }) => (
    <Pair key={name} name={t('inspector.scalar', { name, given, dtype })}>
      {used}
    </Pair>
  ));
}
