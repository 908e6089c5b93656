import './sweep.css';
import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { markCounts } from '@aclnn-playground/shared/analysis/summary';
import type { SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import { describeEdges, nameKind } from '@aclnn-playground/shared/jobs/sweep-headline';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { LinkButton } from '../../components/buttons.tsx';
import { Card, Pair, SidewaysScroll } from '../../components/card.tsx';
import { printError } from '../../components/print-error.ts';
import { shortenNumber } from '../../components/shorten-number.ts';
import { printCount, t, translate } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { BAND_KINDS } from './range-bands.ts';
import { errorsOn } from './swept-errors.ts';

/** A true answer has more digits than the result beside it, but a phone has no room for them all. */
const TRUTH_LENGTH = 12;
const EXTRA_DIGITS = 4;

interface DetailProps {
  report: SweepReport;
  /** The name is that of the target, where there are several. */
  name?: string;
}

const Aside = ({ name }: Pick<DetailProps, 'name'>) => name && <span className="note">{name}</span>;

export function WorstInputs({
  report,
  name,
  scale,
  onPick,
}: DetailProps & { scale: ErrorScale; onPick(index: number): void }) {
  const { worst } = errorsOn(scale, report);
  if (worst.length === 0) return null;
  const expected = t(scale === 'ulp' ? 'table.reference' : 'table.truth');
  const headings = [t('table.input'), t('table.output'), expected, t(`scale.${scale}`)];
  const isPart = scale !== 'ulp' && (report.answer?.witnesses.length ?? 0) > 0;
  return (
    <Card title={t('sweep.worst')} aside={<Aside name={name} />}>
      <SidewaysScroll label={t('sweep.worst')}>
        <table className="table mono">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {worst.map(({ index, input, output, truth, error }) => (
              <tr key={index}>
                <td>
                  <LinkButton onClick={() => onPick(index)}>{input}</LinkButton>
                </td>
                <td>{output}</td>
                <td title={truth}>
                  {shortenNumber(truth, Math.max(TRUTH_LENGTH, output.length + EXTRA_DIGITS))}
                </td>
                <td>{scale === 'ulp' ? printRounded(error, 5) : printError(scale, error)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </SidewaysScroll>
      {isPart && <p className="note">{t('sweep.onlySafe')}</p>}
    </Card>
  );
}

export function Ranges({ report, name, onPick }: DetailProps & { onPick(end: string): void }) {
  const { bands } = usePalette();
  const ranges = report.answer?.ranges ?? [];
  if (ranges.length === 0) return null;
  const edges = describeEdges(report);
  const linkTo = (end: string) => <LinkButton onClick={() => onPick(end)}>{end}</LinkButton>;
  return (
    <Card title={t('sweep.ranges')} aside={<Aside name={name} />}>
      <ol className="plain ranges">
        {ranges.map((range) => {
          const { kind, from, to, count } = range;
          const band = BAND_KINDS[kind];
          const colours = band && bands[band];
          return (
            <li key={`${kind} ${from}`} style={colours && { background: colours.fill, color: colours.text }}>
              <div className="row spread">
                <strong>{translate(nameKind(range))}</strong>
                {count > 0 && <span className="note">{t('sweep.triedCount', { tried: count })}</span>}
              </div>
              <span className="mono">
                {linkTo(from)}
                {from !== to && <> … {linkTo(to)}</>}
              </span>
            </li>
          );
        })}
      </ol>
      {edges && <p className="note">{translate(edges)}</p>}
    </Card>
  );
}

export function Diagnoses({ report: { summary }, name }: DetailProps) {
  return (
    <Card title={t('sweep.counts')} aside={<Aside name={name} />}>
      <div className="stack">
        <Pair name={t('sweep.tried')}>{printCount(summary.count)}</Pair>
        {markCounts(summary).map(([mark, count]) => (
          <Pair key={mark} name={t(`mark.${mark}`)}>
            {printCount(count)}
          </Pair>
        ))}
      </div>
    </Card>
  );
}
