import type { Source } from '@aclnn-playground/shared/experiment/experiment';
import { FileButton } from '@mantine/core';
import { Chip } from '../../../components/buttons.tsx';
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
        {/* Cleared first, so that the same file can be chosen again. */}
        <FileButton
          onChange={(file) => file && openFile(file).catch(report)}
          inputProps={{ onClick: (event) => Object.assign(event.currentTarget, { value: '' }) }}
        >
          {(props) => <Chip {...props}>{t('file.choose')}</Chip>}
        </FileButton>
      </div>
      <p className="note">{t('file.about')}</p>
    </div>
  );
}
