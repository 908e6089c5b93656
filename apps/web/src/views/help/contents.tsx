import { t } from '../../locales/i18n.ts';
import { printAddress } from '../../state/address.ts';
import { useLanguage } from '../../state/use-app.ts';
import { findPage, GROUPS, isInLanguage } from './manual.ts';

const hrefOf = (topic: string, section?: string): string =>
  `#${printAddress({ page: { view: 'help', topic, section }, target: 0 })}`;

function Entry({ topic, isShown }: { topic: string; isShown: boolean }) {
  const language = useLanguage();
  const page = findPage(topic, language);
  if (!page) return null;
  const sections = isShown ? page.headings.filter(({ depth }) => depth === 2) : [];
  return (
    <li lang={isInLanguage(topic, language) ? undefined : 'en'}>
      <a href={hrefOf(topic)} aria-current={isShown ? 'page' : undefined}>
        {page.headings[0].text}
      </a>
      {sections.length > 0 && (
        <ul>
          {sections.map(({ slug, text }) => (
            <li key={slug}>
              <a href={hrefOf(topic, slug)}>{text}</a>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

/** Lists the manual's pages, and the sections of the one on show. */
export function Contents({ shown }: { shown: string }) {
  return (
    <nav className="manual-contents" aria-label={t('help.contents')}>
      {GROUPS.map(({ name, topics }) => (
        <div key={name}>
          <p className="label">{t(`help.${name}`)}</p>
          <ul>
            {topics.map((topic) => (
              <Entry key={topic} topic={topic} isShown={topic === shown} />
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
