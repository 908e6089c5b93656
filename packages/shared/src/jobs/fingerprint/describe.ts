import type { Headline } from '../../analysis/headline.ts';
import { describeAsked, describeOrigin, type Origin, printOrigin } from '../../catalog/origin.ts';
import { type Columns, writeCsvTable } from '../../formats/csv-table.ts';
import { deviceReport, headlineReport } from '../../formats/report.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Phrase } from '../../messages/phrase.ts';
import { FLOAT16, FLOAT32 } from '../../numbers/ieee.ts';
import type { Attempt } from '../attempt.ts';
import { ATTEMPT_COLUMNS, originOf } from '../attempt-columns.ts';
import { fractionDone } from '../schemas.ts';
import { type FingerprintReport, SECTIONS, type Trait } from './schema.ts';

// The command line and the page both say these things about a fingerprint.

export function listSections({ traits }: FingerprintReport): { title: Phrase; traits: Trait[] }[] {
  return SECTIONS.map((section) => ({
    title: phrase(`section.${section}`),
    traits: traits.filter((trait) => trait.section === section),
  })).filter((one) => one.traits.length > 0);
}

/** The headline has what bears most on a model's results: whether they repeat, and where digits are lost. */
export function writeFingerprintHeadline({ traits, total, origin }: FingerprintReport): Headline {
  const findValue = (id: string) => traits.find((trait) => trait.id === id)?.value ?? null;
  const open = traits.filter(({ value }) => value === null).length;
  const repeats = traits.filter(({ id }) => id.endsWith('Repeats'));
  const varying = repeats.filter(({ value }) => value === false);
  const varies = varying.length > 0;
  const details: Phrase[] = [];
  if (varies) {
    const helps = varying.every(({ id }) => findValue(`${id}WhenDeterministic`) === true);
    details.push(phrase(helps ? 'fingerprint.variesByDefault' : 'fingerprint.varies'));
  } else if (repeats.some(({ value }) => value)) details.push(phrase('fingerprint.repeats'));
  if (findValue('cumsumFloat16AccumulatorBits') === FLOAT16.mantissaBits)
    details.push(phrase('fingerprint.float16Scan'));
  const bits = findValue('hf32FractionBits');
  if (typeof bits === 'number' && bits < FLOAT32.mantissaBits)
    details.push(phrase('fingerprint.hf32', { bits }));
  if (origin?.kind === 'simulated') details.push(phrase('fingerprint.simulated'));
  const title = [
    phrase('fingerprint.found', { found: traits.length - open, total }),
    ...(open > 0 ? [phrase('fingerprint.open', { count: open })] : []),
  ];
  return { tone: varies ? 'doubtful' : 'good', title, details, cause: null };
}

/** `fingerprint --json` and the page's export are this object. Each trait's value is also a key of its own. */
export function fingerprintJson(report: FingerprintReport, asked?: Origin) {
  const { origin = asked, traits, elapsedMs } = report;
  return {
    status: report.origin ? 0 : null,
    device: origin ? deviceReport(origin) : null,
    origin: origin && {
      ...origin,
      description: printOrigin(origin, report.origin ? describeOrigin : describeAsked),
    },
    complete: fractionDone(report) >= 1,
    headline: headlineReport(writeFingerprintHeadline(report)),
    ...Object.fromEntries(traits.map(({ id, value }) => [id, value])),
    findings: traits.map(({ question, answer, atLeast = false, ...trait }) => ({
      ...trait,
      atLeast,
      inconclusive: trait.value === null,
      question: question.text,
      answer: answer.text,
    })),
    timings: { elapsedMs },
  };
}

const COLUMNS: Columns<Attempt<'fingerprint'> & { trait?: Trait }> = {
  id: ({ trait }) => trait?.id,
  section: ({ trait }) => trait?.section,
  question: ({ trait }) => trait?.question.text,
  value: ({ trait }) => trait?.value,
  at_least: ({ trait }) => trait && trait.atLeast === true,
  inconclusive: ({ trait }) => trait && trait.value === null,
  when_deterministic: ({ trait }) => trait?.whenDeterministic,
  answer: ({ trait }) => trait?.answer.text,
  product: (row) => originOf(row)?.product,
  ...ATTEMPT_COLUMNS,
};

export function writeFingerprintCsv(attempts: readonly Attempt<'fingerprint'>[]): string {
  const rows = attempts.flatMap(
    (attempt) => attempt.report?.traits.map((trait) => ({ ...attempt, trait })) ?? [attempt],
  );
  return writeCsvTable(COLUMNS, rows);
}
