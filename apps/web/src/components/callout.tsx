import { describeFailedStep, type Failure } from '@aclnn-playground/shared/catalog/failure';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { ReactNode } from 'react';
import { t, translate } from '../locales/i18n.ts';

export function Callout({
  tone = 'warn',
  className = '',
  children,
}: {
  tone?: 'warn' | 'bad' | 'quiet';
  className?: string;
  children: ReactNode;
}) {
  return (
    <div className={`callout ${tone} ${className}`} role={tone === 'bad' ? 'alert' : 'note'}>
      {children}
    </div>
  );
}

export function Callouts({
  tone,
  phrases,
}: {
  tone?: 'warn' | 'bad' | 'quiet';
  phrases: readonly (Phrase | undefined)[];
}) {
  return phrases.map(
    (phrase) =>
      phrase && (
        <Callout key={phrase.text} tone={tone}>
          {translate(phrase)}
        </Callout>
      ),
  );
}

/** Shows the cause, the status, CANN's whole message and a hint. */
export function FailureText({ failure }: { failure: Failure }) {
  const { reason, status, statusName, detail, hint, step } = failure;
  return (
    <>
      {step && <p>{translate(describeFailedStep(step))}</p>}
      <strong>{translate(reason)}</strong>
      {status !== null && (
        <p className="mono">
          {[t('failure.status', { status: String(status) }), statusName].filter(Boolean).join(' · ')}
        </p>
      )}
      {detail && <pre className="mono wrap">{detail}</pre>}
      {hint && <p>{translate(hint)}</p>}
    </>
  );
}
