import type { Page, View } from '../../state/address.ts';

/** Help opens at the part of the manual that is about the view on show. */
export const PAGE_ABOUT_VIEW: Record<View, Pick<Page, 'topic' | 'section'>> = {
  explore: { topic: 'page' },
  sweep: { topic: 'sweeps' },
  formats: { topic: 'number-formats' },
  dumps: { topic: 'dumps' },
  compare: { topic: 'compare' },
  accuracy: { topic: 'sweeps', section: 'device--accuracy' },
  support: { topic: 'simulator', section: 'products-and-chips' },
  speed: { topic: 'jobs', section: 'speed' },
  arithmetic: { topic: 'arithmetic' },
  lessons: { topic: 'lessons' },
  present: { topic: 'present' },
  help: { topic: 'page' },
};
