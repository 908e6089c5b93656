import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { COMPLEX_FLOATS, DTYPES, isInteger, REAL_FLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import { Textarea } from '@mantine/core';
import { useState } from 'react';
import { Chip, Choice } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Field } from '../../components/card.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { FileChip } from '../../components/file-chip.tsx';
import { ReadAs } from '../../components/read-as.tsx';
import { nameDtypes } from '../../components/target-name.ts';
import { t } from '../../locales/i18n.ts';
import { problemOf } from '../../locales/phrase-error.ts';
import { predictTarget } from '../../state/predict-target.ts';
import { selectedTarget, withoutOwnFormula } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

export function ImportDialog({ onClose }: { onClose(): void }) {
  const { importOutput } = useApp();
  const setup = useAppState((state) => state.setup);
  const target = withoutOwnFormula(selectedTarget(setup));
  const usual = predictTarget(setup.experiment, target).outDtype ?? target.dtype;
  const [outDtype, setOutDtype] = useState(usual);
  const [isBits, setBits] = useState(false);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Phrase>();

  async function take(given: File | string): Promise<void> {
    try {
      if (await importOutput(given, outDtype, isBits)) onClose();
    } catch (error) {
      setProblem(problemOf(error));
    }
  }
  return (
    <Dialog
      title={t('import.title')}
      onClose={onClose}
      onDrop={(event) => {
        event.preventDefault();
        void take(event.dataTransfer.files[0] ?? event.dataTransfer.getData('text/plain'));
      }}
    >
      <p>{t('import.about', { dtype: nameDtypes(target) })}</p>
      <Field label={t('import.outDtype')}>
        <Choice
          options={(isInteger(usual) ? DTYPES : [...REAL_FLOATS, ...COMPLEX_FLOATS]).map((value) => ({
            value,
            label: value,
          }))}
          value={outDtype}
          onChange={(next) => setOutDtype(next)}
        />
      </Field>
      <Textarea
        label={t('import.paste')}
        classNames={{ input: 'mono' }}
        rows={5}
        spellCheck={false}
        value={text}
        onChange={(event) => {
          setText(event.currentTarget.value);
          setProblem(undefined);
        }}
      />
      <ReadAs
        dtypes={[outDtype]}
        bits={isBits ? outDtype : undefined}
        onChange={(bits) => {
          setBits(bits !== undefined);
          setProblem(undefined);
        }}
      />
      <Callouts tone="bad" phrases={[problem]} />
      <div className="row">
        <Chip disabled={!text.trim()} onClick={() => take(text)}>
          {t('import.useText')}
        </Chip>
        <FileChip label={t('file.choose')} onFile={take} />
      </div>
    </Dialog>
  );
}
