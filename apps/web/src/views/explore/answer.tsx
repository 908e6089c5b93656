import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import { type Computation, operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { printOnOneLine } from '@aclnn-playground/shared/formula/formula';
import { Chip } from '../../components/buttons.tsx';
import { Callout, FailureText } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { Checks } from '../../components/checks.tsx';
import { resultName } from '../../components/target-name.ts';
import { isSimulated, simulatorOf } from '../../connection/places.ts';
import { t, translate } from '../../locales/i18n.ts';
import { sameContent } from '../../state/content-key.ts';
import { adoptOutput, returnToOutputsCall } from '../../state/edits/imported.ts';
import { runLive } from '../../state/edits/open.ts';
import { changeTarget } from '../../state/edits/targets.ts';
import { type ResultSet, reportOf, type TargetResult } from '../../state/results.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { Report } from '../../workers/result.ts';
import { Comparison } from './comparison.tsx';
import { Headline } from './headline.tsx';
import { describeActivity } from './timing.tsx';
import { useIsStale, useProgress, useSelectedIndex, useShown } from './use-results.ts';

function Notes({ report, result: { target } }: { report: Report; result: TargetResult }) {
  const { origin, storage, kernelNote } = report;
  return (
    <>
      {storage && (
        <Callout tone={storage.changed ? 'bad' : 'quiet'}>
          {t(storage.changed ? 'answer.touched' : 'answer.untouched', {
            count: storage.outside,
            changed: storage.changed,
          })}
        </Callout>
      )}
      {origin.trust && (
        <p className="note">
          {[kernelNote && translate(kernelNote), t(`trust.${origin.trust}`)]
            .filter(Boolean)
            .join(t('headline.space'))}
        </p>
      )}
      {target.kind === 'imported' && target.printed && <Callout>{t('answer.printed')}</Callout>}
    </>
  );
}

function adviceOn({ reason, step }: Failure) {
  if (reason.key === 'shape.broadcast') return 'failure.changeShape';
  if (reason.key.startsWith('mismatch.')) return 'failure.changeAxes';
  return step ? 'failure.changeFormula' : 'answer.change';
}

/** Returns the operator's short name, or the formula on one line. */
const nameComputation = (computation: Computation): string =>
  computation.formula === undefined ? operatorOf(computation) : printOnOneLine(computation.formula);

function Failed({
  failure,
  result: { target, isRecorded },
  name,
}: {
  failure: Failure;
  result: TargetResult;
  name: string;
}) {
  const { edit, tryAgain } = useApp();
  const onNpu = target.kind === 'device' && !isSimulated(target) && failure.kind !== 'invalid';
  const link = useAppState(({ links, home }) => links[(target.kind === 'device' && target.agent) || home]);
  const mayPass = !['refused', 'invalid'].includes(failure.kind);
  return (
    <>
      <div className="row spread">
        <h2 className="headline">{t(`failure.${failure.kind}`)}</h2>
        <span className="note">{name}</span>
      </div>
      <Callout tone="bad">
        <FailureText failure={failure} />
      </Callout>
      {onNpu && link?.state === 'online' && link.inventory.npu.state !== 'found' && (
        <Checks checks={link.inventory.npu.checks ?? []} />
      )}
      <div className="row">
        {isRecorded && <Chip onClick={() => edit(runLive)}>{t('answer.runLive')}</Chip>}
        {!isRecorded && mayPass && <Chip onClick={tryAgain}>{t('action.retry')}</Chip>}
        {onNpu && (
          <Chip onClick={() => edit(changeTarget(simulatorOf(target.product)))}>{t('answer.simulate')}</Chip>
        )}
        {!mayPass && <p className="note">{t(adviceOn(failure))}</p>}
      </div>
    </>
  );
}

function describeChange(belongsTo: Computation, present: Computation) {
  if (nameComputation(belongsTo) !== nameComputation(present)) return 'import.otherOperator';
  return sameContent(belongsTo.inputs, present.inputs) ? 'import.otherArguments' : 'import.otherInput';
}

function OtherCall({
  belongsTo,
  present,
  name,
}: {
  belongsTo: Computation;
  present: Computation;
  name: string;
}) {
  const { edit } = useApp();
  const operator = nameComputation(belongsTo);
  const changed = describeChange(belongsTo, present);
  return (
    <>
      <div className="row spread">
        <h2 className="headline">{t('import.otherCall')}</h2>
        <span className="note">{name}</span>
      </div>
      <p>{t(changed, { operator })}</p>
      <div className="row">
        <Chip onClick={() => edit(returnToOutputsCall)}>{t('import.return')}</Chip>
        <Chip onClick={() => edit(adoptOutput)}>{t('import.adopt')}</Chip>
      </div>
    </>
  );
}

function useRunningText(): string {
  const progress = useProgress();
  return (progress && describeActivity(progress)) ?? t('answer.running');
}

const Running = () => <h2 className="headline muted">{useRunningText()}</h2>;

/** Says why the results are dimmed. It floats, so that nothing moves under the user's pointer. */
function StaleNote({ shown }: { shown: ResultSet }) {
  const running = useRunningText();
  return (
    <p className="callout quiet floating" role="status">
      {running} {t('answer.stale', { operator: nameComputation(shown.experiment) })}
    </p>
  );
}

function SelectedOutcome({ shown }: { shown: ResultSet }) {
  const index = useSelectedIndex(shown);
  const result = shown.results[index];
  const { outcome, target } = result;
  const name = resultName(shown, index);
  if (outcome.state === 'done') return <Headline set={shown} selected={index} report={outcome.report} />;
  if (outcome.state === 'failed') return <Failed failure={outcome.failure} result={result} name={name} />;
  if (target.kind === 'imported' && target.belongsTo)
    return <OtherCall belongsTo={target.belongsTo} present={shown.experiment} name={name} />;
  return <Running />;
}

function Outcomes({ shown }: { shown: ResultSet }) {
  const result = shown.results[useSelectedIndex(shown)];
  const report = reportOf(result);
  return (
    <div className="answer">
      <SelectedOutcome shown={shown} />
      {(shown.results.length > 1 || (report?.summary.count ?? 0) > 0) && <Comparison set={shown} />}
      {report && <Notes report={report} result={result} />}
    </div>
  );
}

/** Gives the result in a sentence and a few figures, or says why there is none. */
export function Answer() {
  const busy = useIsStale();
  const shown = useShown();
  return (
    <>
      <Card title={t('answer.title')} untitled busy={busy && shown !== undefined}>
        {shown ? <Outcomes shown={shown} /> : <Running />}
      </Card>
      {busy && shown && <StaleNote shown={shown} />}
    </>
  );
}
