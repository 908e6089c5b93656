import type { Trace } from '@aclnn-playground/shared/analysis/formula/findings';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { printShape } from '@aclnn-playground/shared/tensor/shape';
import { LinkButton, Term } from '../../components/buttons.tsx';
import { Card, Fold, Pair } from '../../components/card.tsx';
import { printError } from '../../components/print-error.ts';
import { useQuery } from '../../components/use-query.ts';
import { t, translate } from '../../locales/i18n.ts';
import { selectElement } from '../../state/edits/selection.ts';
import { uneditedInputsKey } from '../../state/setup.ts';
import { useApp } from '../../state/use-app.ts';
import type { Inspection } from '../../workers/inspect.ts';
import type { Report } from '../../workers/result.ts';
import { BitsKey } from './bits.tsx';
import { CallShares, StepShares } from './shares.tsx';
import { StepTerms, Terms } from './terms.tsx';
import { RowBits, TraceTable } from './trace-table.tsx';
import { type SelectedResult, useScaleFor, useSelectedElement } from './use-results.ts';
import { type InspectedAt, Parts, Scalars, StoredInput, ValueBits } from './values.tsx';

/** The report is that of the inspected result, which stays on screen until the next inspection is there. */
interface InspectedProps {
  inspection: Inspection & InspectedAt;
  report: Report;
}

function ErrorFigure({ inspection: { errors }, report }: InspectedProps) {
  const chosen = useScaleFor(report);
  // The error in ULP stands below, with its shares.
  const scale = chosen === 'ulp' ? 'digits' : chosen;
  return (
    <Pair name={<Term name={scale}>{t(`scale.axis.${scale}`)}</Term>}>
      {printError(scale, errors[scale === 'digits' ? 'relative' : scale])}
    </Pair>
  );
}

/** Sets the device's result against the true answer. */
function Answer({ inspection, report }: InspectedProps) {
  const { inputs, truth, output, kind } = inspection;
  return (
    <div className="stack values">
      {inputs.map(({ name, typed }) => (
        <Pair
          key={name}
          name={inputs.length > 1 ? t('inspector.typedNamed', { name }) : t('inspector.typed')}
        >
          <Parts text={typed} />
        </Pair>
      ))}
      <Pair name={<Term name="truth">{t('inspector.truth')}</Term>}>
        <Parts text={truth} />
      </Pair>
      <Pair name={t('inspector.output')}>
        <strong className={kind === 'ordinary' || kind === 'alike' ? undefined : 'bad'}>
          <Parts text={output.text} />
        </strong>
      </Pair>
      <ErrorFigure inspection={inspection} report={report} />
    </div>
  );
}

function Values({ inspection }: Pick<InspectedProps, 'inspection'>) {
  const { inputs, scalars, reference, output } = inspection;
  return (
    <div className="stack values">
      {inputs.map((input) => (
        <StoredInput key={input.name} input={input} at={inspection} isNamed={inputs.length > 1} />
      ))}
      <Scalars scalars={scalars} />
      <Pair name={<Term name="reference">{t('inspector.reference')}</Term>}>
        <Parts text={reference.text} />
      </Pair>
      <ValueBits pattern={reference} label={t('inspector.reference')} />
      <Pair name={t('inspector.output')}>
        <Parts text={output.text} />
      </Pair>
      <ValueBits pattern={output} label={t('inspector.output')} against={reference} />
      <BitsKey
        dtypes={[...inputs, output].map(({ dtype }) => dtype)}
        hasDifferences={String(output.bits) !== String(reference.bits)}
      />
    </div>
  );
}

/** Explains an element of one call, or of a formula's imported output, which has no steps. */
function CallElement({ inspection, report }: InspectedProps) {
  const { split, condition, casts, sentences, kernelNote, output, sum, inputNames, statistics } = inspection;
  return (
    <>
      <Answer inspection={inspection} report={report} />
      <div className="stack">
        {sentences.map((sentence) => (
          <p key={sentence.text}>{translate(sentence)}</p>
        ))}
        {kernelNote && (
          <p className="muted">
            {t(kernelNote)} {report.origin.kind === 'simulated' && t('kernel.prediction')}
          </p>
        )}
      </div>
      {sum && <Terms sum={sum} names={inputNames} />}
      {!sum && <Values inspection={inspection} />}
      {split && <CallShares split={split} signed={!isComplex(output.dtype)} isSum={sum !== undefined} />}
      {sum && (
        <Fold label={t('inspector.bits')}>
          <Values inspection={inspection} />
        </Fold>
      )}
      <div className="stack note">
        {statistics.map(({ name, ...values }) => (
          <Pair key={name} name={name}>
            {values.output === values.reference ? values.output : t('inspector.statistic', values)}
          </Pair>
        ))}
        {condition !== undefined && (
          <Pair name={<Term name="condition">{t('inspector.condition')}</Term>}>
            {printRounded(condition)}
          </Pair>
        )}
        {/* HF32 is no dtype, so its rounding has a share but no cast to list. */}
        {casts.length > (split?.casts && sum ? 1 : 0) && (
          <Pair name={<Term name="casts">{t('inspector.casts')}</Term>}>
            {casts.length > 1 ? casts.join(' → ') : t('inspector.noCasts')}
          </Pair>
        )}
      </div>
    </>
  );
}

/** A longer table would push the cause off the screen, so the cause then comes first. */
const MOST_ROWS_ABOVE_CAUSE = 12;

function FormulaElement({ inspection, report, trace }: InspectedProps & { trace: Trace }) {
  const [cause, ...reasons] = trace.sentences.map(translate);
  const isInUlp = useScaleFor(report) === 'ulp';
  const space = t('headline.space');
  const isLong = trace.inputs.length + trace.steps.length > MOST_ROWS_ABOVE_CAUSE;
  const explanation = (
    <p>
      {reasons.length > 0 ? <strong>{cause}</strong> : cause}
      {space + reasons.join(space)}
    </p>
  );
  return (
    <>
      {isLong && explanation}
      <TraceTable trace={trace} report={report} />
      {!isLong && explanation}
      <RowBits inspection={inspection} trace={trace} report={report} />
      <ErrorFigure inspection={inspection} report={report} />
      <StepShares trace={trace} isInUlp={isInUlp} isComplex={isComplex(report.outDtype)} />
      <StepTerms trace={trace} report={report} />
    </>
  );
}

export function Inspector({ result: { set, key, report }, busy }: { result: SelectedResult; busy: boolean }) {
  const { analyst, edit } = useApp();
  const worst = report.worst[useScaleFor(report)];
  const element = useSelectedElement(report);
  const inspected = useQuery([key, element], async () => ({
    inspection: { ...(await analyst.inspect(key, element)), inputsKey: uneditedInputsKey(set.experiment) },
    report,
  }));
  if (!inspected) return null;
  const { coordinates, trace } = inspected.inspection;
  const place = coordinates.length > 1 ? ` · ${printShape(coordinates)}` : '';
  const aside = (
    <span className="note">
      {element === worst ? (
        t('inspector.worst')
      ) : (
        <LinkButton onClick={() => edit(selectElement(undefined))}>{t('inspector.backToWorst')}</LinkButton>
      )}
    </span>
  );
  return (
    <Card
      title={t('inspector.title', { element: String(inspected.inspection.element) }) + place}
      aside={worst !== undefined && report.summary.count > 1 && aside}
      busy={busy}
    >
      {trace ? <FormulaElement {...inspected} trace={trace} /> : <CallElement {...inspected} />}
    </Card>
  );
}
