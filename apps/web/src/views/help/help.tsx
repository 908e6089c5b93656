import './help.css';
import { useMediaQuery } from '@mantine/hooks';
import { type MouseEvent, useLayoutEffect, useRef, useState } from 'react';
import { Callout } from '../../components/callout.tsx';
import { t } from '../../locales/i18n.ts';
import { parseAddress } from '../../state/address.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { Contents } from './contents.tsx';
import { FIRST_TOPIC, findHeading, findPage, isInLanguage } from './manual.ts';

const nameSpot = (topic?: string, section = ''): string => `${topic}#${section}`;

function showHeading(article: HTMLElement | null, index: number): void {
  const heading = article?.querySelectorAll<HTMLElement>('h2, h3, h4, h5, h6')[index];
  heading?.focus({ preventScroll: true });
  if (index === 0) scrollTo(0, 0);
  else heading?.scrollIntoView();
}

export function Help() {
  const { showPage } = useApp();
  const language = useLanguage();
  const isNarrow = useMediaQuery('(max-width: 760px)', false, { getInitialValueInEffect: false });
  const page = useAppState((state) => state.page);
  const { topic: asked = FIRST_TOPIC, section } = page;
  const topic = findPage(asked, language) ? asked : FIRST_TOPIC;
  const article = useRef<HTMLElement>(null);
  // Back returns to how far the reader had scrolled when a link was followed.
  const [scrolled] = useState(() => new Map<string, number>());

  useLayoutEffect(() => {
    const top = scrolled.get(nameSpot(topic, page.section));
    if (top === undefined) showHeading(article.current, findHeading(topic, page.section));
    else scrollTo(0, top);
  }, [scrolled, topic, page]);

  /** A link's own address holds no experiment, so following it as it is would lose the user's. */
  function followLink(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href?.startsWith('#') || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const next = parseAddress(href.slice(1)).page;
    scrolled.set(nameSpot(topic, section), scrollY);
    scrolled.delete(nameSpot(next.topic, next.section));
    void showPage({ ...page, topic: next.topic, section: next.section });
  }

  const isTranslated = isInLanguage(topic, language);
  return (
    <div className="manual" onClickCapture={followLink}>
      {isNarrow ? (
        <details className="card" key={topic}>
          <summary>{t('help.contents')}</summary>
          <Contents shown={topic} />
        </details>
      ) : (
        <Contents shown={topic} />
      )}
      <div className="card">
        {topic !== asked && <Callout>{t('help.missing', { topic: asked })}</Callout>}
        {!isTranslated && <Callout tone="quiet">{t('help.onlyEnglish')}</Callout>}
        <article
          ref={article}
          lang={isTranslated ? undefined : 'en'}
          // biome-ignore lint/security/noDangerouslySetInnerHtml: the build makes it from the project's own manual.
          dangerouslySetInnerHTML={{ __html: findPage(topic, language)?.html ?? '' }}
        />
      </div>
    </div>
  );
}
