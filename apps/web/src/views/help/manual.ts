import type { Language } from '../../locales/i18n.ts';

/** The build renders each Markdown file to this. */
export interface ManualPage {
  html: string;
  headings: { depth: number; text: string; slug: string }[];
}

const byTopic = (files: Record<string, ManualPage>): Map<string, ManualPage> =>
  new Map(Object.entries(files).map(([path, page]) => [path.replace(/^.*\/|\.md$/g, ''), page]));

const PAGES: Record<Language, Map<string, ManualPage>> = {
  en: byTopic(import.meta.glob<ManualPage>('@docs/*.md', { eager: true, import: 'default' })),
  'zh-CN': byTopic(import.meta.glob<ManualPage>('@docs/zh-CN/*.md', { eager: true, import: 'default' })),
};

export const FIRST_TOPIC = 'page';
const USING = [
  FIRST_TOPIC,
  'formulas',
  'sums',
  'tensors',
  'reading',
  'sweeps',
  'number-formats',
  'dumps',
  'jobs',
  'arithmetic',
  'compare',
  'lessons',
  'present',
  'operators',
  'simulator',
  'reference',
  'glossary',
];
const RUNNING = ['command-line', 'gate', 'atlas-host', 'security'];
const DEVELOPING = ['architecture', 'protocol', 'formats', 'performance'];
const others = [...PAGES.en.keys()].filter((topic) => ![...USING, ...RUNNING, ...DEVELOPING].includes(topic));

/** A page that no list names is taken to be about using the page. */
export const GROUPS = [
  { name: 'using', topics: [...USING, ...others] },
  { name: 'running', topics: RUNNING },
  { name: 'developing', topics: DEVELOPING },
] as const;

export const findPage = (topic: string, language: Language): ManualPage | undefined =>
  PAGES[language].get(topic) ?? PAGES.en.get(topic);

/** The glossary needs no translation, because it is written in both languages. */
export const isInLanguage = (topic: string, language: Language): boolean =>
  topic === 'glossary' || PAGES[language].has(topic);

/** A translation has the headings of its original, so a slug of either language finds its place in both. */
export function findHeading(topic: string, section: string | undefined): number {
  const indexes = Object.values(PAGES).map(
    (pages) => pages.get(topic)?.headings.findIndex(({ slug }) => slug === section) ?? -1,
  );
  return Math.max(0, ...indexes);
}
