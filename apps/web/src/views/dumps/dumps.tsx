import './dumps.css';
import { importedFrom } from '@aclnn-playground/shared/catalog/origin';
import { explainCheckRow, listUnknown } from '@aclnn-playground/shared/dumps/check/summary';
import type { DiffCall } from '@aclnn-playground/shared/dumps/diff/diff';
import { dtypeOf } from '@aclnn-playground/shared/dumps/diff/diff-row';
import { explainCall, leadingRowOf } from '@aclnn-playground/shared/dumps/diff/explain';
import { originOfDiff } from '@aclnn-playground/shared/dumps/origin';
import { printApart } from '@aclnn-playground/shared/dumps/sentences';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Callout, FailureText } from '../../components/callout.tsx';
import { Card, Pair } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import type { DumpsState, OpenedDump } from '../../state/dumps.ts';
import { CallCard } from './call-card.tsx';
import { CallList } from './call-list.tsx';
import { CheckCard } from './check-card.tsx';
import { openExample } from './example.ts';
import { JobCard } from './job-card.tsx';
import { listCheckRow, listDiffCall } from './listed-calls.ts';
import { RowsCard } from './rows-card.tsx';
import { SidesCard } from './sides-card.tsx';
import { useDumps, useDumpsState } from './use-dumps.ts';

const isOutOfRange = (reason: string | undefined, dtype: Dtype | undefined): boolean =>
  dtype === 'float16' && (reason === 'overflow' || reason === 'underflow');

function WorstElement({ call: { output } }: { call: DiffCall }) {
  const { element, got, expected } = output?.witness ?? {};
  if (element === undefined || got === undefined || expected === undefined) return null;
  const [gotText, expectedText] = printApart(got, expected);
  return (
    <div>
      <p className="note">{t('dumps.worstElement', { element })}</p>
      <Pair name={t('dumps.got')}>
        <span className={output?.mismatches ? 'bad' : undefined}>{gotText}</span>
      </Pair>
      <Pair name={t('dumps.expected')}>{expectedText}</Pair>
    </div>
  );
}

/** The areas of the grid keep their order on a phone, where there is one column. */
function Areas({ job, call, rows }: { job: ReactNode; call?: ReactNode; rows?: ReactNode }) {
  return (
    <>
      <div className="stack dump-job">{job}</div>
      <div className="stack dump-call">
        {call}
        <CheckCard />
      </div>
      <div className="stack dump-details">{rows}</div>
    </>
  );
}

function Comparison({
  job,
  got,
  expected,
}: {
  job: NonNullable<DumpsState['diff']>;
  got: OpenedDump;
  expected: OpenedDump;
}) {
  const dumps = useDumps();
  const calls = useMemo(() => job.rows.map(listDiffCall), [job.rows]);
  const selected = job.selected ?? job.summary?.first ?? 0;
  const call = job.rows.at(selected);
  const names = { got: got.chosen.name, expected: expected.chosen.name };
  return (
    <Areas
      job={
        <JobCard
          name="diff"
          job={job}
          origin={originOfDiff(names)}
          fileName={names.got}
          onRestart={dumps.compare}
        >
          <CallList
            key={job.id}
            job="diff"
            calls={calls}
            selected={selected}
            onSelect={(index) => dumps.select('diff', index)}
          />
        </JobCard>
      }
      call={
        call && (
          <CallCard
            name={call.name}
            place={call.parts.got && { dump: got.id, part: call.parts.got, name: call.name }}
            // The headline has already compared the first fault's errors.
            sentences={explainCall(call).filter(
              ({ key }) => selected !== job.summary?.first || key !== 'diff.errors',
            )}
            element={call.output?.witness?.element}
            isOutOfRange={isOutOfRange(call.reason, dtypeOf(leadingRowOf(call)?.got))}
          >
            <WorstElement call={call} />
          </CallCard>
        )
      }
      rows={
        call && (
          <RowsCard
            key={`${job.id} ${selected}`}
            call={call}
            dumps={{ got: got.id, expected: expected.id }}
          />
        )
      }
    />
  );
}

function Check({ job, got }: { job: NonNullable<DumpsState['check']>; got: OpenedDump }) {
  const dumps = useDumps();
  const calls = useMemo(() => job.rows.map(listCheckRow), [job.rows]);
  const selected = job.selected ?? job.summary?.first ?? 0;
  const row = job.rows.at(selected);
  const { name } = got.chosen;
  const { place, summary } = job;
  const origin = place ? summary?.origin : importedFrom(name);
  const fileName = place ? `${name}-${origin?.kind ?? 'asked'}-${place.device}` : name;
  return (
    <Areas
      job={
        <JobCard
          name="check"
          job={job}
          origin={origin}
          fileName={fileName}
          onRestart={() => dumps.check(place)}
        >
          <CallList
            key={job.id}
            job="check"
            calls={calls}
            selected={selected}
            onSelect={(index) => dumps.select('check', index)}
          />
          {summary && summary.unknown.length > 0 && (
            <p className="note">{t('dumps.unknown', { list: listUnknown(summary) })}</p>
          )}
        </JobCard>
      }
      call={
        row && (
          <CallCard
            name={row.name}
            place={{ dump: got.id, part: row.part, name: row.name }}
            sentences={row.failure ? [] : explainCheckRow(row)}
            element={row.judged?.fault?.element}
            isOutOfRange={isOutOfRange(row.judged?.fault?.reason, row.dtype)}
            device={place}
          >
            {row.failure && (
              <Callout tone="bad">
                <FailureText failure={row.failure} />
              </Callout>
            )}
          </CallCard>
        )
      }
    />
  );
}

export function Dumps() {
  const dumps = useDumps();
  const { sides, shown, diff, check, isOpening } = useDumpsState((state) => state);
  const { got, expected } = sides;
  useEffect(() => {
    const state = dumps.store.getState();
    if (!state.sides.got && !state.sides.expected && !state.isOpening) void openExample(dumps);
  }, [dumps]);

  function showJob(): ReactNode {
    if (shown === 'check' && check && got) return <Check job={check} got={got} />;
    if (diff && got && expected) return <Comparison job={diff} got={got} expected={expected} />;
    const hint = (
      <Card title={t('view.dumps')} untitled>
        <h2 className="headline">{t('dumps.question.diff')}</h2>
        <p>{t(got ? 'dumps.needsExpected' : 'dumps.needsGot')}</p>
      </Card>
    );
    return <Areas job={!isOpening && hint} />;
  }

  return (
    <div className="dumps">
      <div className="stack dump-sides">
        <SidesCard />
      </div>
      {showJob()}
    </div>
  );
}
