import { t } from '../../locales/i18n.ts';
import type { Step } from '../../state/formats/lesson.ts';
import { inLanguage } from '../../state/formats/lesson-text.ts';
import { useLanguage } from '../../state/use-app.ts';
import { InlineProse } from './prose.tsx';

/** A class can call a guess by its letter. */
export const letterOf = (guess: number): string => 'ABCDEF'[guess - 1];

function GuessText({ step: { guesses = [] }, guess }: { step: Step; guess: number }) {
  return <InlineProse>{inLanguage(guesses[guess - 1], useLanguage())}</InlineProse>;
}

export function Guesses({
  step,
  picked,
  onPick,
}: {
  step: Step;
  picked?: number;
  onPick(guess: number): void;
}) {
  const numbers = step.guesses?.map((_, index) => index + 1) ?? [];
  return (
    <div className="guesses" role="radiogroup" aria-label={t('lesson.guess')}>
      {numbers.map((guess) => (
        <label key={guess}>
          <input type="radio" name="guess" checked={guess === picked} onChange={() => onPick(guess)} />
          <strong aria-hidden>{letterOf(guess)}</strong>
          <span>
            <GuessText step={step} guess={guess} />
          </span>
        </label>
      ))}
    </div>
  );
}

/** A guess is not judged in a poll, or when the device did otherwise than the lesson expects. */
export function Verdict({ step, picked, isJudged }: { step: Step; picked: number; isJudged: boolean }) {
  const answer = isJudged ? step.answer : undefined;
  const isRight = picked === answer;
  return (
    <div className={isRight ? 'verdict-of-guess right' : 'verdict-of-guess'}>
      <p>
        <strong>{t(isRight ? 'lesson.guessedRight' : 'lesson.guessed')}</strong>{' '}
        <GuessText step={step} guess={picked} />
      </p>
      {answer && !isRight && (
        <p>
          <strong>{t('lesson.rightAnswer')}</strong> <GuessText step={step} guess={answer} />
        </p>
      )}
    </div>
  );
}
