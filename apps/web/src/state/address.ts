// The fragment of the page's address holds its state. docs/formats.md describes the fields.

/** Each tab holds one view or several, in this order. */
export const TABS = {
  explore: ['explore'],
  sweep: ['sweep'],
  formats: ['formats'],
  dumps: ['dumps'],
  device: ['accuracy', 'support', 'speed', 'arithmetic', 'compare'],
  lessons: ['lessons'],
  present: ['present'],
} as const;
export type Tab = keyof typeof TABS;
export const TAB_NAMES = Object.keys(TABS) as Tab[];

/** Help belongs to no tab. */
export const VIEWS = [...Object.values(TABS).flat(), 'help' as const];
export type View = (typeof VIEWS)[number];

export const tabOf = (view: View): Tab | undefined =>
  TAB_NAMES.find((tab) => TABS[tab].some((held) => held === view));

/** A tab's name stands for its first view. */
function viewNamed(name: string | undefined): View {
  const tab = TAB_NAMES.find((known) => known === name) ?? 'explore';
  return VIEWS.find((known) => known === name) ?? TABS[tab][0];
}

/** This id stands for a lesson from a file or a link. */
export const OWN_LESSON = 'file';

export interface Page {
  view: View;
  /** A lesson is named by its id, and its steps count from 1. */
  lesson?: string;
  step?: number;
  /** A teacher's own lesson is packed into the address. */
  content?: string;
  /** Help names a page of the manual by its file, and a heading by its slug. */
  topic?: string;
  section?: string;
}

/** The address holds an Experiment as a link, or names its entry in this browser's database. */
export interface ExperimentLocation {
  link?: string;
  local?: string;
}

export interface SweepRange {
  from?: string;
  to?: string;
  log?: boolean;
}

/** The whole state of these views is a few texts, which the address holds under these names. */
const FIELDS_OF_VIEWS = {
  formats: ['number', 'bits', 'format', 'more', 'tensor', 'scale'],
  compare: ['from', 'to'],
} as const;
export type ViewWithFields = keyof typeof FIELDS_OF_VIEWS;
export type FieldsOf<Name extends ViewWithFields> = Partial<
  Record<(typeof FIELDS_OF_VIEWS)[Name][number], string>
>;
export type ViewFields = { [Name in ViewWithFields]: FieldsOf<Name> };

export const hasFields = (view: View): view is ViewWithFields => view in FIELDS_OF_VIEWS;

const SWEEP_FIELDS = ['from', 'to', 'log', 'sampled'];

/** Lists the fields that say what a view shows, apart from the Experiment. */
export function listFieldNames(view: View): readonly string[] {
  if (hasFields(view)) return FIELDS_OF_VIEWS[view];
  return view === 'sweep' ? ['target', ...SWEEP_FIELDS] : ['target', 'at'];
}

export const readFields = (view: View, fragment: string): Record<string, string> =>
  Object.fromEntries(
    [...new URLSearchParams(fragment)].filter(([name]) => listFieldNames(view).includes(name)),
  );

export interface Address extends ExperimentLocation {
  page: Page;
  /** The target's index counts from 0. The printed address counts targets from 1, as lessons do. */
  target: number;
  element?: number;
  /** Only an address of the Sweep view has these fields. */
  sweep?: { range: SweepRange; isSampled: boolean };
  /** These are the fields of the view on show, if it has any. */
  viewFields?: FieldsOf<ViewWithFields>;
  /** The link that the agent prints has a token. It is read, and never written. */
  token?: string;
}

const wholeNumber = (text = ''): number | undefined => (/^\d+$/.test(text) ? Number(text) : undefined);

export function parseAddress(fragment: string): Address {
  const fields: Partial<Record<string, string>> = Object.fromEntries(new URLSearchParams(fragment));
  const { lesson, topic, section, from, to } = fields;
  const view = viewNamed(fields.view);
  const range = { from, to, log: fields.log === '1' || undefined };
  return {
    page: { view, lesson, step: wholeNumber(fields.step) || undefined, content: fields.l, topic, section },
    link: fields.e,
    local: fields.local,
    target: (wholeNumber(fields.target) || 1) - 1,
    element: wholeNumber(fields.at),
    sweep: view === 'sweep' ? { range, isSampled: fields.sampled === '1' } : undefined,
    viewFields: hasFields(view)
      ? Object.fromEntries(FIELDS_OF_VIEWS[view].map((name) => [name, fields[name]]))
      : undefined,
    token: fields.token,
  };
}

export function printAddress({ page, link, local, target, element, sweep, viewFields }: Address): string {
  const flag = (isSet?: boolean): string | undefined => (isSet ? '1' : undefined);
  const fields = {
    view: page.view === 'explore' ? undefined : page.view,
    ...(page.view === 'lessons' && { lesson: page.lesson, step: page.step }),
    ...(page.view === 'help' && { topic: page.topic, section: page.section }),
    from: sweep?.range.from,
    to: sweep?.range.to,
    log: flag(sweep?.range.log),
    sampled: flag(sweep?.isSampled),
    ...viewFields,
    e: link,
    local,
    target: target > 0 ? target + 1 : undefined,
    at: element,
    l: page.view === 'lessons' ? page.content : undefined,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}
