import type { Split } from '@aclnn-playground/shared/analysis/explanation';
import { firstInputOf } from '@aclnn-playground/shared/experiment/experiment';
import { flipBit, stepBits } from '@aclnn-playground/shared/numbers/bits';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { printShape } from '@aclnn-playground/shared/tensor/shape';
import { Chip, LinkButton, Term } from '../../components/buttons.tsx';
import { Card, Pair } from '../../components/card.tsx';
import { printError } from '../../components/print-error.ts';
import { useScale } from '../../components/scale-switch.tsx';
import { splitParts } from '../../components/shorten-number.ts';
import { useQuery } from '../../components/use-query.ts';
import { t, translate } from '../../locales/i18n.ts';
import type { SetupEdit } from '../../state/editor.ts';
import { selectElement } from '../../state/edits/selection.ts';
import { changeTensor } from '../../state/edits/tensor.ts';
import { uneditedInputsKey } from '../../state/setup.ts';
import { useApp } from '../../state/use-app.ts';
import type { Inspection } from '../../workers/inspect.ts';
import { Bits, BitsKey } from './bits.tsx';
import { type SelectedResult, useSelectedElement } from './use-results.ts';

const SHARES = ['input', 'result', 'kernel'] as const;

function Shares({ split, signed }: { split: Split; signed: boolean }) {
  const largest = Math.max(1, ...SHARES.map((share) => Math.abs(split[share])));
  const print = (ulps: number): string =>
    `${signed && ulps > 0 ? '+' : ''}${printRounded(ulps + 0, Math.abs(ulps) < 1 ? 2 : 3)} ULP`;
  return (
    <div className="stack">
      <h3 className="label">{t('inspector.split')}</h3>
      {SHARES.map((share) => (
        <div key={share}>
          <Pair name={t(`split.${share}`)}>{print(split[share])}</Pair>
          <div className="bar">
            <div style={{ width: `${(100 * Math.abs(split[share])) / largest}%` }} />
          </div>
        </div>
      ))}
      <Pair name={t('split.total')}>{print(split.total)}</Pair>
    </div>
  );
}

/** A long complex number breaks before the sign of its imaginary part. After it, that part would look positive. */
function Parts({ text }: { text: string }) {
  const [real, imaginary] = splitParts(text);
  return (
    <>
      {real}
      {imaginary && <span style={{ display: 'inline-block' }}>{imaginary}</span>}
    </>
  );
}

/** Sets the device's result against the true answer. */
function Answer({ inspection: { truth, output, kind, errors } }: { inspection: Inspection }) {
  const chosen = useScale();
  // The error in ULP stands below, with its shares.
  const scale = chosen === 'ulp' ? 'digits' : chosen;
  return (
    <>
      <Pair name={<Term name="truth">{t('inspector.truth')}</Term>}>
        <Parts text={truth} />
      </Pair>
      <Pair name={t('inspector.output')}>
        <strong className={kind === 'ordinary' || kind === 'alike' ? undefined : 'bad'}>
          <Parts text={output.text} />
        </strong>
      </Pair>
      <Pair name={<Term name={scale}>{t(`scale.axis.${scale}`)}</Term>}>
        {printError(scale, errors[scale === 'digits' ? 'relative' : scale])}
      </Pair>
    </>
  );
}

function Values({ inspection }: { inspection: Inspection & { inputsKey: string; inputName: string } }) {
  const { element, cell, input, reference, output } = inspection;
  const { dtype } = input;

  const app = useApp();

  function edit(part: number, how: (hex: string) => string): void {
    const changeBits = changeTensor(inspection.inputName, (tensor) => {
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
      if (uneditedInputsKey(setup.experiment) !== inspection.inputsKey) return setup;
      // Without a selection, the inspector would move on to whichever element is worst afterwards.
      return changeBits({ ...setup, element }, tools);
    };
    void app.edit(editIfCurrent, { repeats: `bits ${cell}` });
  }
  const step = (part: number, direction: 1 | -1): void =>
    edit(part, (hex) => stepBits(dtype, hex, direction));
  const parts = (bits: string[]): number[] => bits.map((_, part) => part);

  return (
    <div className="stack values">
      <Pair name={t('inspector.stored')}>
        <span title={inspection.stored}>
          <Parts
            text={
              inspection.stored.length > 76
                ? inspection.stored.replace(/(\d{30})\d+(?=\d{4})/g, '$1…')
                : inspection.stored
            }
          />
        </span>
      </Pair>
      {parts(input.bits).map((part) => (
        <Bits
          key={part}
          pattern={input}
          part={part}
          label={t('table.input')}
          onFlip={(bit) => edit(part, (hex) => flipBit(dtype, hex, bit))}
          onStep={(direction) => step(part, direction)}
        />
      ))}
      <div className="row spread note" style={{ flexWrap: 'nowrap' }}>
        {t('inspector.flip')}
        <div className="row small" style={{ flex: 'none' }}>
          <Chip aria-label={t('inspector.down')} title={t('inspector.down')} onClick={() => step(0, -1)}>
            ↓
          </Chip>
          <Chip aria-label={t('inspector.up')} title={t('inspector.up')} onClick={() => step(0, 1)}>
            ↑
          </Chip>
        </div>
      </div>
      <Pair name={<Term name="reference">{t('inspector.reference')}</Term>}>
        <Parts text={reference.text} />
      </Pair>
      {parts(reference.bits).map((part) => (
        <Bits key={part} pattern={reference} part={part} label={t('inspector.reference')} />
      ))}
      <Pair name={t('inspector.output')}>
        <Parts text={output.text} />
      </Pair>
      {parts(output.bits).map((part) => (
        <Bits key={part} pattern={output} part={part} label={t('inspector.output')} against={reference} />
      ))}
      <BitsKey hasDifferences={String(output.bits) !== String(reference.bits)} />
    </div>
  );
}

export function Inspector({ result: { set, key, report }, busy }: { result: SelectedResult; busy: boolean }) {
  const { analyst, edit } = useApp();
  const worst = report.worst[useScale()];
  const element = useSelectedElement(report);
  const inspection = useQuery([key, element], async () => ({
    ...(await analyst.inspect(key, element)),
    inputsKey: uneditedInputsKey(set.experiment),
    inputName: firstInputOf(set.experiment),
  }));
  if (!inspection) return null;
  const { coordinates, split, condition, casts, sentences, kernelNote } = inspection;
  const place = coordinates.length > 1 ? ` · ${printShape(coordinates)}` : '';
  const aside = (
    <span className="note">
      {element === worst ? (
        t('inspector.worst')
      ) : (
        <LinkButton onClick={() => edit(selectElement(undefined))}>{t('inspector.backToWorst')}</LinkButton>
      )}
    </span>
  );
  return (
    <Card
      title={t('inspector.title', { element: String(inspection.element) }) + place}
      aside={worst !== undefined && report.summary.count > 1 && aside}
      busy={busy}
    >
      <div className="stack values">
        <Pair name={t('inspector.typed')}>
          <Parts text={inspection.typed} />
        </Pair>
        <Answer inspection={inspection} />
      </div>
      <div className="stack">
        {sentences.map((sentence) => (
          <p key={sentence.key}>{translate(sentence)}</p>
        ))}
        {kernelNote && (
          <p className="muted">
            {t(kernelNote)} {report.origin.kind === 'simulated' && t('kernel.prediction')}
          </p>
        )}
      </div>
      <Values inspection={inspection} />
      {split && <Shares split={split} signed={!isComplex(inspection.output.dtype)} />}
      <div className="stack note">
        {condition !== undefined && (
          <Pair name={<Term name="condition">{t('inspector.condition')}</Term>}>
            {printRounded(condition)}
          </Pair>
        )}
        <Pair name={<Term name="casts">{t('inspector.casts')}</Term>}>
          {casts.length > 1 ? casts.join(' → ') : t('inspector.noCasts')}
        </Pair>
      </div>
    </Card>
  );
}
