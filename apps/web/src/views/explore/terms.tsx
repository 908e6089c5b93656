import type { SumDetails } from '@aclnn-playground/shared/analysis/accumulating/sum-details';
import { printShareOfBound } from '@aclnn-playground/shared/analysis/digits';
import type { Trace } from '@aclnn-playground/shared/analysis/formula/findings';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Term } from '../../components/buttons.tsx';
import { Pair } from '../../components/card.tsx';
import { type TextKey, t } from '../../locales/i18n.ts';
import type { Report } from '../../workers/result.ts';
import { usePickedRow } from './picked-row.ts';
import './terms.css';

/** The other operators add their input's own values. */
const TERM_NAMES: Partial<Record<SumDetails['operator'], TextKey>> = {
  matmul: 'terms.products',
  rms_norm: 'terms.squares',
  softmax: 'terms.exponentials',
  log_softmax: 'terms.exponentials',
};

/** Draws a line's values as bars above and below its middle. `marked` is the share of its length at the largest term. */
function Profile({ name, values, marked }: { name: string; values: readonly number[]; marked: number }) {
  const largest = Math.max(...values.filter(Number.isFinite).map(Math.abs), Number.MIN_VALUE);
  const hasBothSigns = values.some((value) => value < 0);
  const heightOf = (value: number): number =>
    Number.isFinite(value) ? value / largest : Math.sign(value) || 1;
  const markedBar = Math.floor(marked * values.length);
  return (
    <>
      <code className="mono" title={name}>
        {name}
      </code>
      <svg viewBox={`0 -1 ${values.length} ${hasBothSigns ? 2 : 1}`} preserveAspectRatio="none" aria-hidden>
        <path className="zero" d={`M0 0H${values.length}`} />
        {[...values.entries()].map(([bar, value]) => (
          <path
            key={bar}
            d={`M${bar + 0.1} 0v${-heightOf(value)}h0.8V0z`}
            data-marked={bar === markedBar || undefined}
            data-faulty={!Number.isFinite(value) || undefined}
          />
        ))}
      </svg>
    </>
  );
}

/** The inspector has room for four digits in each column. A complex value keeps its own text. */
function Factor({ text }: { text: string }) {
  return <td title={text}>{Number.isNaN(Number(text)) ? text : printRounded(Number(text), 4)}</td>;
}

function LargestTerms({ sum: { operator, largest, lines }, names }: TermsProps) {
  const hasOwnTerms = operator in TERM_NAMES;
  return (
    <table className="table fixed mono" aria-label={t('terms.largest')}>
      <thead>
        <tr>
          <th className="text">{t('terms.largest')}</th>
          {lines.map(({ input }) => (
            <th key={input} title={names[input]}>
              {names[input]}
            </th>
          ))}
          {hasOwnTerms && <th>{t('terms.term')}</th>}
        </tr>
      </thead>
      <tbody>
        {largest.map(({ position, factors, term }) => (
          <tr key={position}>
            <td className="text">#{position}</td>
            {lines.map(({ input }) => (
              <Factor key={input} text={factors[input]} />
            ))}
            {hasOwnTerms && <td>{term}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface TermsProps {
  sum: SumDetails;
  /** The names are those of the call's inputs, in order. */
  names: readonly string[];
  /** In a formula, this is the step that adds the terms. */
  step?: string;
}

/** Shows the row and the column that made one result, its largest terms, and how far any order can move it. */
export function Terms({ sum, names, step }: TermsProps) {
  const { count, lines, profile, largest, condition, allowed, share } = sum;
  const marked = largest.length > 0 ? (largest[0].position + 0.5) / count : -1;
  const termName = TERM_NAMES[sum.operator];
  return (
    <section className="stack terms" aria-label={t('terms.title')}>
      <h3 className="label">
        {t('terms.count', { count })} {step && <code className="mono">{step}</code>}
      </h3>
      {count > 0 && (
        <>
          <div className="profiles">
            {lines.map(({ input, slice, profile: values }) => (
              <Profile key={input} name={names[input] + slice} values={values} marked={marked} />
            ))}
            {termName && <Profile name={t(termName)} values={profile} marked={marked} />}
          </div>
          <p className="note">
            <span className="largest-key">■</span>{' '}
            {t(count > profile.length ? 'terms.keyOfStretches' : 'terms.key')}
          </p>
          <LargestTerms sum={sum} names={names} />
        </>
      )}
      {condition !== undefined && (
        <Pair name={<Term name="sumCondition">{t('inspector.condition')}</Term>}>
          {printRounded(condition)}
        </Pair>
      )}
      {allowed !== undefined && share !== undefined && (
        <>
          <Pair name={<Term name="bound">{t('terms.bound')}</Term>}>±{printRounded(allowed)}</Pair>
          <Pair name={<Term name="boundShare">{t('terms.share')}</Term>}>
            <span className={share > 1 ? 'bad' : undefined}>{printShareOfBound(share)}</span>
          </Pair>
        </>
      )}
    </section>
  );
}

/** Shows the terms of the picked step. If that adds nothing up, it takes the blamed step, or else the last that does. */
export function StepTerms({ trace: { steps, blame }, report }: { trace: Trace; report: Report }) {
  const { picked } = usePickedRow(report);
  const candidates = [picked?.row, blame, steps.findLastIndex(({ sum }) => sum)];
  const step = candidates
    .flatMap((row) => (typeof row === 'number' && steps[row]) || [])
    .find(({ sum }) => sum);
  return step?.sum && <Terms sum={step.sum} names={step.sum.operands} step={step.name} />;
}
