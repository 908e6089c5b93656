import type { Trace, TracedValue } from '@aclnn-playground/shared/analysis/formula/findings';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { useEffect, useRef } from 'react';
import { Term } from '../../components/buttons.tsx';
import { Fold, Pair } from '../../components/card.tsx';
import { printError } from '../../components/print-error.ts';
import { t, translate } from '../../locales/i18n.ts';
import type { Inspection } from '../../workers/inspect.ts';
import type { Report } from '../../workers/result.ts';
import { BitsKey } from './bits.tsx';
import { type TraceRow, usePickedRow } from './picked-row.ts';
import { type InspectedAt, Scalars, StoredInput, ValueBits, ValueCell } from './values.tsx';
import './formula.css';

/** Two values of this length leave room for the name beside them. */
const VALUE_LENGTH = 11;

/** Sets each input and step of a formula beside its true value, at one element. */
export function TraceTable({ trace, report }: { trace: Trace; report: Report }) {
  const { picked, pick } = usePickedRow(report);
  const rows: [TraceRow, TracedValue][] = [
    ...trace.inputs.map((input): [TraceRow, TracedValue] => [input.name, input]),
    ...trace.steps.entries(),
  ];
  return (
    <table className="table trace mono" aria-label={t('trace.title')}>
      <thead>
        <tr>
          <td />
          <th>{t('table.output')}</th>
          <th>
            <Term name="truth">{t('trace.truth')}</Term>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([row, { name, device, truth, isFaulty, place }]) => (
          <tr
            key={row}
            data-faulty={isFaulty || undefined}
            data-blamed={row === trace.blame || undefined}
            onClick={() => pick(row === picked?.row ? undefined : row)}
          >
            <th scope="row">
              <button
                type="button"
                aria-pressed={row === picked?.row}
                aria-description={row === trace.blame ? t('trace.blamed') : undefined}
                title={[typeof row === 'number' ? report.formula?.steps[row]?.text : name, place]
                  .filter(Boolean)
                  .join(' · ')}
              >
                {row === trace.blame && <span aria-hidden>▶ </span>}
                {name}
                {place && <span className="muted"> {place}</span>}
              </button>
            </th>
            <ValueCell text={device} capacity={VALUE_LENGTH} isWrong={isFaulty} />
            <ValueCell text={truth} capacity={VALUE_LENGTH} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function StepDetails({ inspection, trace, report, step }: TraceProps & { step: number }) {
  const { dtype, device, bits, name } = trace.steps[step];
  const found = report.formula?.steps[step];
  return (
    <>
      {found && <p className="mono">{found.text}</p>}
      {found && (
        <p className="note">
          {symbolOf(found.operator, false)} · {translate(found.harm)}
        </p>
      )}
      <Scalars scalars={inspection.stepScalars[step] ?? []} />
      <Pair name={t('trace.resultIn', { dtype })}>{device}</Pair>
      <ValueBits pattern={{ dtype, bits, text: device }} label={name} />
      {found && !isInteger(dtype) && (
        <div className="note">
          <Pair name={<Term name="ulp">{t('trace.maxUlp')}</Term>}>
            {printError('ulp', found.maxUlp)} ULP
          </Pair>
        </div>
      )}
    </>
  );
}

interface TraceProps {
  inspection: Inspection & InspectedAt;
  trace: Trace;
  report: Report;
}

/** Shows the bits of the row that is picked. Without one, it has those of the blamed step, or else of the last. */
export function RowBits(props: TraceProps) {
  const { inspection, trace, report } = props;
  const { picked } = usePickedRow(report);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (picked?.isFromStrip) ref.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }, [picked]);
  const row = picked?.row ?? trace.blame ?? trace.steps.length - 1;
  const input = inspection.inputs.find(({ name }) => name === row);
  return (
    <div ref={ref}>
      <Fold
        // Each pick opens the fold, and the user can close it again.
        key={picked?.row}
        label={t(input ? 'trace.inputBits' : 'trace.stepBits')}
        summary={typeof row === 'number' ? trace.steps[row].name : row}
        startsOpen={picked !== undefined}
      >
        <div className="stack values">
          {input && <StoredInput input={input} at={inspection} isNamed />}
          {typeof row === 'number' && <StepDetails {...props} step={row} />}
          <BitsKey
            dtypes={[typeof row === 'number' ? trace.steps[row].dtype : (input?.dtype ?? report.outDtype)]}
          />
        </div>
      </Fold>
    </div>
  );
}
