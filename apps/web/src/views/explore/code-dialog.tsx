import { STORAGE_FILE } from '@aclnn-playground/shared/formats/code/inline';
import { Chip } from '../../components/buttons.tsx';
import { Callout } from '../../components/callout.tsx';
import { CopyButton } from '../../components/copy-button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { download } from '../../components/download.ts';
import { useQuery } from '../../components/use-query.ts';
import { t } from '../../locales/i18n.ts';
import { outDtypeOf } from '../../state/out-dtype.ts';
import { type Shown, useShownIndex } from '../../state/results.ts';
import { analyst } from '../../workers/analyst.ts';

export type Language = 'cpp' | 'torch';

const FILE_NAMES: Record<Language, string> = { cpp: 'main.cpp', torch: 'main.py' };

export function CodeDialog({
  shown,
  language,
  onClose,
}: {
  shown: Shown;
  language: Language;
  onClose(): void;
}) {
  const target = shown.experiment.targets[useShownIndex(shown)];
  const call = {
    dtype: target.dtype,
    outDtype: outDtypeOf(target),
    inplace: target.kind === 'device' && target.inplace,
  };
  const npu = Number((target.kind === 'device' && /^npu:(\d{1,3})$/.exec(target.device)?.[1]) || 0);
  const code = useQuery([shown.run, call, npu], () => analyst.code(shown.run, call, npu));
  const name = FILE_NAMES[language];
  return (
    <Dialog title={t(`export.${language}`)} size={900} onClose={onClose}>
      {code && (
        <>
          <p className="note">{t('code.about')}</p>
          {code.storage && <Callout>{t('code.storage', { name: STORAGE_FILE })}</Callout>}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
          <pre className="mono" tabIndex={0}>
            {code[language]}
          </pre>
          <div className="row">
            <CopyButton text={code[language]} label={t('code.copy')} />
            <Chip onClick={() => download(new Blob([code[language]]), name)}>
              {t('code.download', { name })}
            </Chip>
            {code.storage && (
              <Chip onClick={() => download(code.storage as Blob, STORAGE_FILE)}>
                {t('code.download', { name: STORAGE_FILE })}
              </Chip>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}
