import type { Check } from '@aclnn-playground/shared/catalog/devices';
import { t, translate } from '../locales/i18n.ts';

const MARKS = { ok: ['✓', 'good'], warning: ['!', 'muted'], failed: ['✕', 'bad'] } as const;

/** Shows the findings of `doctor` for an agent that has no working NPU. */
export function Checks({ checks }: { checks: Check[] }) {
  return (
    <ul className="stack plain">
      {checks.map(({ name, state, finding, detail, fix }) => (
        <li key={name + finding.text}>
          <strong className={MARKS[state][1]}>
            <span role="img" aria-label={t(`checkState.${state}`)}>
              {MARKS[state][0]}
            </span>{' '}
            {translate({ key: `check.${name}`, params: {}, text: name })}
          </strong>
          <p>{translate(finding)}</p>
          {detail && state !== 'ok' && <pre className="mono wrap">{detail}</pre>}
          {fix && <p className="note">{translate(fix)}</p>}
        </li>
      ))}
    </ul>
  );
}
