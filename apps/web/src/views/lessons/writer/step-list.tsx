import { useState } from 'react';
import { Chip, LinkButton } from '../../../components/buttons.tsx';
import { t } from '../../../locales/i18n.ts';
import { type FileStep, type StepView, viewOf } from '../../../state/formats/lesson.ts';
import { inLanguage } from '../../../state/formats/lesson-text.ts';
import { captureSetup, isBlank, whenSettled } from '../../../state/lessons/write-lesson.ts';
import { useApp, useLanguage } from '../../../state/use-app.ts';
import { StepForm } from './step-form.tsx';

interface StepListProps {
  steps: FileStep[];
  /** The form of this step is open. It counts from 1. */
  opened: number | undefined;
  /** This view is on show beside the list. */
  view: StepView;
  onChange(change: (steps: FileStep[]) => FileStep[]): void;
  onOpen(number: number | undefined, step?: FileStep): void;
}

/** Undo brings back the step that was removed, or the one whose Experiment was replaced. */
interface LastLoss {
  index: number;
  step: FileStep;
  kind: 'removed' | 'replaced';
}

export function StepList({ steps, opened, view, onChange, onOpen }: StepListProps) {
  const app = useApp();
  const language = useLanguage();
  const [loss, setLoss] = useState<LastLoss>();
  // A form that opens without this list's doing is that of a step that has just been added.
  const [lastOpened, setLastOpened] = useState(opened);
  function open(number: number | undefined, step?: FileStep): void {
    setLastOpened(number);
    onOpen(number, step);
  }
  const patch = (index: number, changed: Partial<FileStep>): void =>
    onChange((all) => all.map((step, at) => (at === index ? { ...step, ...changed } : step)));

  function move(index: number, to: number): void {
    onChange((all) => all.toSpliced(index, 1).toSpliced(to, 0, all[index]));
    setLoss(undefined);
    open(to + 1);
  }

  function remove(index: number): void {
    setLoss({ index, step: steps[index], kind: 'removed' });
    onChange((all) => all.toSpliced(index, 1));
    open(undefined);
  }

  async function replace(index: number): Promise<void> {
    // The claims were about the Experiment that goes.
    patch(index, { ...captureSetup(await whenSettled(app), view), claims: undefined });
    setLoss({ index, step: steps[index], kind: 'replaced' });
  }

  function undo({ index, step, kind }: LastLoss): void {
    const { experiment, link, view: shown, fields, scale, claims } = step;
    if (kind === 'removed') onChange((all) => all.toSpliced(index, 0, step));
    else patch(index, { experiment, link, view: shown, fields, scale, claims });
    setLoss(undefined);
    open(index + 1, step);
  }

  return (
    <>
      <ol className="plain draft-steps">
        {steps.map((step, index) => {
          const isOpen = index + 1 === opened;
          const shown = viewOf(step);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: two steps can be equal, so only the index tells them apart.
            <li key={index} className="stack">
              <button
                type="button"
                className="fold"
                aria-expanded={isOpen}
                onClick={() => (isOpen ? open(undefined) : open(index + 1, step))}
              >
                <strong>
                  {index + 1}. {shown ? t(`view.${shown}`) : t('write.text')}
                </strong>
                <span className="note">
                  {inLanguage((isBlank(step.question) ? step.text : step.question) ?? {}, language)}
                </span>
              </button>
              {isOpen && (
                <StepForm
                  step={step}
                  isNew={opened !== lastOpened}
                  onChange={(changed) => patch(index, changed)}
                />
              )}
              {isOpen && (
                <div className="row small">
                  <Chip onClick={() => replace(index).catch(app.showError)}>{t('write.replace')}</Chip>
                  <Chip
                    aria-label={t('write.up')}
                    disabled={index === 0}
                    onClick={() => move(index, index - 1)}
                  >
                    ↑
                  </Chip>
                  <Chip
                    aria-label={t('write.down')}
                    disabled={index === steps.length - 1}
                    onClick={() => move(index, index + 1)}
                  >
                    ↓
                  </Chip>
                  <Chip onClick={() => remove(index)}>{t('write.remove')}</Chip>
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {loss && (
        <p className="note" role="status">
          {t(`write.${loss.kind}`, { step: loss.index + 1 })}{' '}
          <LinkButton onClick={() => undo(loss)}>{t('write.undo')}</LinkButton>
        </p>
      )}
    </>
  );
}
