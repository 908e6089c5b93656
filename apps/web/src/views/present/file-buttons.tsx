import { Chip } from '../../components/buttons.tsx';
import { DropOneFile } from '../../components/drop-one-file.tsx';
import { FileChip } from '../../components/file-chip.tsx';
import { t } from '../../locales/i18n.ts';
import type { StoredTalk } from '../../state/formats/talk.ts';
import type { Talk } from '../../state/formats/talk-versions.ts';
import { useApp } from '../../state/use-app.ts';
import { KeptButton } from '../kept/kept-button.tsx';
import { readTalkFile, saveReport, saveTalk } from './talk-files.tsx';

interface FileButtonsProps {
  /** There is no talk to save while some of its figures are on their way. */
  talk?: Talk;
  opened?: StoredTalk;
  onError(error: unknown): void;
}

export function FileButtons({ talk, opened, onError }: FileButtonsProps) {
  const { setTalk, keepFinding } = useApp();
  async function open(file: File): Promise<void> {
    const saved = await readTalkFile(file);
    setTalk({ opened: saved, number: 0 });
    keepFinding({ name: 'talk', talk: saved });
  }
  return (
    <>
      <Chip disabled={!talk} onClick={() => talk && saveTalk(talk, opened)}>
        {t('talk.save')}
      </Chip>
      <FileChip label={t('talk.open')} onFile={(file) => open(file).catch(onError)} />
      <DropOneFile label={t('talk.drop')} open={open} onError={onError} />
      <KeptButton />
      <Chip disabled={!talk} onClick={() => talk && saveReport(talk)}>
        {t('talk.report')}
      </Chip>
    </>
  );
}
