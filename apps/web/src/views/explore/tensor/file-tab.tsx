import type { Source } from '@aclnn-playground/shared/experiment/experiment';
import { FileChip } from '../../../components/file-chip.tsx';
import { ReadAs } from '../../../components/read-as.tsx';
import { t } from '../../../locales/i18n.ts';
import { importTensor } from '../../../state/edits/tensor.ts';
import { useApp } from '../../../state/use-app.ts';

export function FileTab({ name, source }: { name: string; source: Source }) {
  const { edit, openFile, showError } = useApp();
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
      {source.kind === 'text' && fileName !== undefined && (
        <ReadAs bits={source.bits} onChange={(bits) => edit(importTensor(name, { ...source, bits }))} />
      )}
    </div>
  );
}
