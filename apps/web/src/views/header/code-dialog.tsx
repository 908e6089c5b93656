import { npuIndexOf } from '@aclnn-playground/shared/catalog/device-id';
import { Chip } from '../../components/buttons.tsx';
import { Callout, Callouts } from '../../components/callout.tsx';
import { CopyButton } from '../../components/copy-button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { download } from '../../components/download.ts';
import { useQuery } from '../../components/use-query.ts';
import { t } from '../../locales/i18n.ts';
import { problemOf } from '../../locales/phrase-error.ts';
import { callRecipe } from '../../state/calls.ts';
import { keyOf } from '../../state/content-key.ts';
import { selectedTarget } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

export type CodeLanguage = 'cpp' | 'torch';

const FILE_NAMES: Record<CodeLanguage, string> = { cpp: 'main.cpp', torch: 'main.py' };

/** The code needs no result, so it is of the present call even while that call runs or hangs. */
function useCode() {
  const { analyst } = useApp();
  const setup = useAppState((state) => state.setup);
  const target = selectedTarget(setup);
  const recipe = callRecipe(setup.experiment, target);
  const npu = target.kind === 'device' ? npuIndexOf(target.device) : 0;
  const product = target.kind === 'device' ? target.product : 'unknown';
  const key = keyOf([recipe, npu, product]);
  const answer = useQuery(key, () =>
    analyst.writeCode(recipe, npu, product).then(
      (code) => ({ key, code, problem: undefined }),
      (error) => ({ key, code: undefined, problem: problemOf(error) }),
    ),
  );
  return answer?.key === key ? answer : undefined;
}

export function CodeDialog({ language, onClose }: { language: CodeLanguage; onClose(): void }) {
  const { code, problem } = useCode() ?? {};
  const name = FILE_NAMES[language];
  return (
    <Dialog title={t(`export.${language}`)} size={900} onClose={onClose}>
      <Callouts tone="bad" phrases={[problem]} />
      {code && (
        <>
          <p className="note">{t('code.about')}</p>
          {code.files.map((file) => (
            <Callout key={file.name}>{t('code.storage', { name: file.name })}</Callout>
          ))}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
          <pre className="mono" tabIndex={0}>
            {code[language]}
          </pre>
          <div className="row">
            <CopyButton text={code[language]} label={t('code.copy')} />
            <Chip onClick={() => download(new Blob([code[language]]), name)}>
              {t('code.download', { name })}
            </Chip>
            {code.files.map((file) => (
              <Chip key={file.name} onClick={() => download(file.blob, file.name)}>
                {t('code.download', { name: file.name })}
              </Chip>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
