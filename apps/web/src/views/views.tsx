import type { ComponentType } from 'react';
import { useQuery } from '../components/use-query.ts';
import { t, withLaterTexts } from '../locales/i18n.ts';
import type { View } from '../state/address.ts';
import { useApp } from '../state/use-app.ts';
import { Explore } from './explore/explore.tsx';

export const LAZY_VIEWS: Record<Exclude<View, 'explore'>, () => Promise<ComponentType>> = {
  sweep: async () => (await import('./sweep/sweep.tsx')).Sweep,
  formats: async () => (await import('./formats/formats.tsx')).Formats,
  dumps: async () => (await import('./dumps/dumps.tsx')).Dumps,
  compare: async () => (await import('./compare/compare.tsx')).Compare,
  speed: async () => (await import('./speed/speed.tsx')).Speed,
  support: async () => (await import('./support/support.tsx')).Support,
  accuracy: async () => (await import('./support/accuracy.tsx')).Accuracy,
  arithmetic: async () => (await import('./arithmetic/arithmetic.tsx')).Arithmetic,
  lessons: async () => (await import('./lessons/lessons.tsx')).Lessons,
  present: async () => (await import('./present/present.tsx')).Present,
  help: async () => (await import('./help/help.tsx')).Help,
};

export function ShownView({ view }: { view: View }) {
  const { whenRestored } = useApp();
  const loaded = useQuery(view, async () => {
    if (view === 'explore') return undefined;
    const [Content] = await Promise.all([withLaterTexts(LAZY_VIEWS[view]()), whenRestored()]);
    return { view, Content };
  });
  if (view === 'explore') return <Explore />;
  return loaded?.view === view ? <loaded.Content /> : <p className="note">{t('view.loading')}</p>;
}
