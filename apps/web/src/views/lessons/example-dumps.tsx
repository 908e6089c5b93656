import { LinkButton } from '../../components/buttons.tsx';
import { Callout } from '../../components/callout.tsx';
import { t } from '../../locales/i18n.ts';
import { useDumps, useDumpsState } from '../dumps/use-dumps.ts';

/** A lesson holds no dumps, so it is about the example. The user's own give way only when asked. */
export function ExampleDumps() {
  const dumps = useDumps();
  const hasOwn = useDumpsState(({ sides, isExample }) => !isExample && Boolean(sides.got ?? sides.expected));
  const open = async (): Promise<void> => (await import('../dumps/example.ts')).openExample(dumps);
  return (
    hasOwn && (
      <Callout>
        <p>
          {t('lesson.ownDumps')} <LinkButton onClick={open}>{t('lesson.openExample')}</LinkButton>
        </p>
      </Callout>
    )
  );
}
