import { Textarea } from '@mantine/core';
import { useDraft } from '../../../components/use-draft.ts';
import { useQuery } from '../../../components/use-query.ts';
import { t } from '../../../locales/i18n.ts';
import { activeTarget, useExperiment } from '../../../state/experiment.ts';
import { bringIn } from '../../../state/tensor.ts';
import { analyst } from '../../../workers/analyst.ts';
import type { SheetInfo } from '../../../workers/sheet.ts';

export function TextTab({ sheet }: { sheet: SheetInfo }) {
  const { dtype } = useExperiment(activeTarget);
  const answer = useQuery([sheet.id, dtype], async () => ({ text: await analyst.text(sheet.id, dtype) }));
  const draft = useDraft(answer?.text ?? '', (text) => bringIn({ kind: 'text', text }, true));
  return (
    <Textarea
      aria-label={t('text.values')}
      classNames={{ input: 'mono' }}
      rows={7}
      resize="vertical"
      disabled={!answer}
      placeholder={answer && answer.text === undefined ? t('text.tooLong') : '0.1, -0.5, pi/4, 2^-24'}
      description={t('text.about')}
      {...draft}
    />
  );
}
