import type { Source } from '@aclnn-playground/shared/experiment/experiment';
import { FileChip } from '../../../components/file-chip.tsx';
import { t } from '../../../locales/i18n.ts';
import { openFile } from '../../../state/files.ts';
import { report } from '../../../state/notice.ts';

export function FileTab({ source }: { source: Source }) {
  const name = 'name' in source ? source.name : undefined;
  return (
    <div className="stack">
      {name !== undefined && (
        <p className="mono">{source.kind === 'data' ? `${name} · ${source.dtype}` : name}</p>
      )}
      <div className="row">
        <FileChip label={t('file.choose')} onFile={(file) => openFile(file).catch(report)} />
      </div>
      <p className="note">{t('file.about')}</p>
    </div>
  );
}
