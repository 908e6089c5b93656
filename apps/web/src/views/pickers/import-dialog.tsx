import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { COMPLEX_FLOATS, defaultOutDtype, REAL_FLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import { Textarea } from '@mantine/core';
import { useState } from 'react';
import { Chip, Choice } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Field } from '../../components/card.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { FileChip } from '../../components/file-chip.tsx';
import { t } from '../../locales/i18n.ts';
import { activeTarget, useExperiment } from '../../state/experiment.ts';
import { importOutput } from '../../state/files.ts';
import { problemOf } from '../../state/notice.ts';

export function ImportDialog({ onClose }: { onClose(): void }) {
  const { dtype } = useExperiment(activeTarget);
  const [outDtype, setOutDtype] = useState(defaultOutDtype(dtype));
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Phrase>();
  const take = (given: File | string): void => {
    importOutput(given, outDtype).then(
      (added) => added && onClose(),
      (error) => setProblem(problemOf(error)),
    );
  };
  return (
    <Dialog
      title={t('import.title')}
      onClose={onClose}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer.files[0] ?? event.dataTransfer.getData('text/plain'));
      }}
    >
      <p>{t('import.about', { dtype })}</p>
      <Field label={t('import.outDtype')}>
        <Choice
          options={[...REAL_FLOATS, ...COMPLEX_FLOATS].map((value) => ({ value, label: value }))}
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
        onChange={(event) => setText(event.currentTarget.value)}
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
