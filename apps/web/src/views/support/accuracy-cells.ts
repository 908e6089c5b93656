import { NO_DIGIT } from '@aclnn-playground/shared/analysis/digits';
import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { outcomeOf } from '@aclnn-playground/shared/jobs/attempt';
import { fractionDone, type SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import type { GradedInput, InexactInput } from '@aclnn-playground/shared/jobs/sweep-answer-schema';
import { describeSafeRanges } from '@aclnn-playground/shared/jobs/sweep-headline';
import { formatOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { describeOriginInFull } from '../../components/origin-badge.tsx';
import { printError } from '../../components/print-error.ts';
import { describeTask } from '../../components/task-notes.tsx';
import { printCount, t, translateAll } from '../../locales/i18n.ts';
import type { App } from '../../state/app.ts';
import { inspectInput, type SweepTask } from '../sweep/sweeps.ts';
import { errorsOn } from '../sweep/swept-errors.ts';
import { markEarlier, markOf } from './marks.ts';
import type { Mark, MatrixCell } from './matrix.tsx';

const GOOD_ULP = 1;
const FAIR_ULP = 16;

function toneOfUlps(maxUlp: number): MatrixCell['tone'] {
  if (maxUlp <= GOOD_ULP) return 'good';
  return maxUlp <= FAIR_ULP ? 'fair' : 'poor';
}

function toneOfDigits({ grade, error }: GradedInput): MatrixCell['tone'] {
  if (grade !== 'poor') return 'good';
  return error > NO_DIGIT ? 'poor' : 'fair';
}

/** Sampling can only hide a worse result, which has fewer digits and a larger error. */
const boundOn = (scale: ErrorScale): string => (scale === 'digits' ? '≤' : '≥');

/** The marks of unfinished work are listed only while a cell has them. */
export function listMarks(scale: ErrorScale, cells: readonly MatrixCell[]): Mark[] {
  const isUlp = scale === 'ulp';
  const tones = isUlp
    ? [
        t('matrix.upTo', { ulp: GOOD_ULP }),
        t('matrix.upTo', { ulp: FAIR_ULP }),
        t('matrix.over', { ulp: FAIR_ULP }),
      ]
    : [t('accuracy.key.good'), t('accuracy.key.fair'), t('accuracy.key.poor')];
  return [
    ...(['good', 'fair', 'poor'] as const).map((tone, index) => ({ text: '■', tone, about: tones[index] })),
    { text: boundOn(scale), about: t('accuracy.key.sampled') },
    { text: '*', about: t(isUlp ? 'accuracy.key.mismatches' : 'accuracy.key.faults') },
    { text: '( )', about: t('support.key.undocumented') },
    ...(['refused', 'failed', 'lost', 'stopped', 'running', 'untried'] as const)
      .map(markOf)
      .filter((mark) => cells.some(({ text }) => text.includes(mark.text))),
    ...(cells.some(({ isEarlier }) => isEarlier) ? [markEarlier(isUlp ? '0.5' : '3.3')] : []),
  ];
}

interface Figure {
  worst?: InexactInput;
  text: string;
  tone: MatrixCell['tone'];
  /** The cell has a star for these. */
  faults?: string;
}

function measureKernel(report: SweepReport): Figure {
  const { maxUlp, nonFiniteMismatch: count } = report.summary;
  return {
    worst: errorsOn('ulp', report).worst[0],
    text: printRounded(maxUlp, 2),
    tone: toneOfUlps(maxUlp),
    faults: count > 0 ? t('accuracy.mismatches', { count }) : undefined,
  };
}

/** An older agent measures only ULP, so its figure names its unit. */
function measure(report: SweepReport, scale: ErrorScale): Figure {
  const { answer } = report;
  if (scale === 'ulp') return measureKernel(report);
  if (!answer) return { ...measureKernel(report), text: `${measureKernel(report).text} ULP` };
  const { worstNormal, kernelFaults, witnesses } = answer;
  const worst = scale === 'absolute' ? answer.absolute.worst[0] : (worstNormal ?? undefined);
  const causes = witnesses.filter(({ cause }) => cause === 'kernel').map(({ sentence }) => sentence);
  const faults = `${t('accuracy.faults', { faults: kernelFaults })} ${translateAll(causes)}`;
  return {
    worst,
    text: worst ? printError(scale, worst.error) : t('accuracy.none'),
    tone: worstNormal ? toneOfDigits(worstNormal) : 'open',
    faults: kernelFaults > 0 ? faults : undefined,
  };
}

function buildCell(app: App, task: SweepTask, scale: ErrorScale): MatrixCell {
  const { request, report, isEarlier } = task;
  const outcome = outcomeOf(task);
  const mark = outcome === 'finished' ? undefined : markOf(outcome);
  if (!report) return { text: '', ...mark, about: describeTask(task) || t('outcome.running') };
  const { summary, exhaustive, answer } = report;
  const { worst, text, tone, faults } = measure(report, scale);
  const shown = answer ? scale : 'ulp';
  const figure = worst && (shown === 'ulp' ? printRounded(worst.error, 4) : text);
  const about = [
    figure && t(`accuracy.worst.${shown}`, { figure, x: worst.input }),
    answer && translateAll(describeSafeRanges(answer)),
    Number(request.to) < formatOf(request.dtype).max && t('accuracy.limited', { limit: Number(request.to) }),
    faults,
    summary.notPrediction > 0 && `${t('mark.notPrediction')}: ${printCount(summary.notPrediction)}.`,
    describeTask(task),
    describeOriginInFull(report.origin),
  ];
  const isBound = !exhaustive || fractionDone(report) < 1;
  const label = [isBound && boundOn(shown), text, faults && '*', mark?.text].filter(Boolean).join(' ');
  return {
    text: report.origin.undocumented ? `(${label})` : label,
    tone: mark?.tone ?? tone,
    isEarlier,
    about: about.filter(Boolean).join(' '),
    onOpen: worst && (() => inspectInput(app, [task], 0, worst.index)),
  };
}

/** A survey redraws hundreds of cells after each sweep, so a cell is built again only when its task changes. */
export function createCellBuilder(app: App, scale: ErrorScale): (task: SweepTask) => MatrixCell {
  const cells = new WeakMap<SweepTask, MatrixCell>();
  return (task) => {
    const cell = cells.get(task) ?? buildCell(app, task, scale);
    cells.set(task, cell);
    return cell;
  };
}
