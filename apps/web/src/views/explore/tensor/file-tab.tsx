import type { Source } from '@aclnn-playground/shared/experiment/experiment';
import { FileChip } from '../../../components/file-chip.tsx';
import { t } from '../../../locales/i18n.ts';
import { useApp } from '../../../state/use-app.ts';

export function FileTab({ name, source }: { name: string; source: Source }) {
  const { openFile, showError } = useApp();
  const fileName = 'name' in source ? source.name : undefined;
  return (
    <div className="stack">
      {fileName !== undefined && (
        <p className="mono">{source.kind === 'data' ? `${fileName} · ${source.dtype}` : fileName}</p>
      )}
      <div className="row">
        <FileChip label={t('file.choose')} onFile={(file) => openFile(file, name).catch(showError)} />
      </div>
      <p className="note">{t('file.about')}</p>
    </div>
  );
}
