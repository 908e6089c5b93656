import { OWN_LESSON, type View } from '../../state/address.ts';
import './kept.css';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { outcomeOf } from '@aclnn-playground/shared/jobs/attempt';
import { useState } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { Callout } from '../../components/callout.tsx';
import { ConfirmLink } from '../../components/confirm-link.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { useQuery } from '../../components/use-query.ts';
import { type Language, t } from '../../locales/i18n.ts';
import type { App } from '../../state/app.ts';
import { type PlacedCall, targetOf } from '../../state/calls.ts';
import type { SetupEdit } from '../../state/editor.ts';
import { setTargets } from '../../state/edits/targets.ts';
import { leadOf, nameSubject, setSubject } from '../../state/findings-subject.ts';
import type { Finding } from '../../state/formats/kept-finding.ts';
import { inLanguage } from '../../state/formats/lesson-text.ts';
import type { KeptFinding } from '../../state/kept-findings.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { describeStoredTalk } from '../present/names.ts';

const VIEW_OF: Record<Finding['name'], View> = {
  sweep: 'sweep',
  growth: 'sweep',
  accuracy: 'accuracy',
  support: 'support',
  speed: 'speed',
  arithmetic: 'arithmetic',
  talk: 'present',
  lesson: 'lessons',
};

const distinct = <Item,>(items: Item[], keyOf: (item: Item) => unknown = (item) => item): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** Sweep and Speed show findings under their own subject and targets. */
function listCalls(finding: Finding): PlacedCall[] {
  if (finding.name !== 'sweep' && finding.name !== 'growth' && finding.name !== 'speed') return [];
  return finding.tasks.flatMap(({ place, request }) => ('dtype' in request ? [{ place, request }] : []));
}

function describe(finding: Finding, language: Language): string {
  if (finding.name === 'lesson') return inLanguage(finding.lesson.title, language);
  if (finding.name === 'talk') return describeStoredTalk(finding.talk);
  const { tasks } = finding;
  const calls = listCalls(finding);
  const [{ request }] = tasks;
  const hasRange = 'from' in request && request.from !== undefined && request.to !== undefined;
  const isWhole = tasks.every((task) => ['finished', 'refused'].includes(outcomeOf(task)));
  return [
    calls.length > 0
      ? distinct(calls.map((call) => nameSubject(call.request))).join('; ')
      : t(finding.name === 'arithmetic' ? 'kept.allExperiments' : 'kept.allOperators'),
    distinct(calls.map((call) => call.request.dtype)).join(', '),
    VIEW_OF[finding.name] === 'sweep' &&
      hasRange &&
      t('kept.range', { from: `${request.from}`, to: `${request.to}` }),
    !isWhole && t('kept.unfinished'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function listOrigins(finding: Finding): Origin[] {
  if (finding.name === 'lesson') return [];
  if (finding.name === 'talk') return [finding.talk.origin];
  return distinct(
    finding.tasks.flatMap(({ report }) => report?.origin ?? []),
    keyOfOrigin,
  );
}

const keyOfOrigin = ({ device, host }: Origin): string => `${device} ${host}`;

async function show({ store, edit, showFinding }: App, finding: Finding): Promise<void> {
  const calls = listCalls(finding);
  const pickCalls: SetupEdit = async (setup, tools) =>
    calls.length === 0
      ? setup
      : setTargets(calls.map(targetOf))(await setSubject(leadOf(calls))(setup, tools), tools);
  const lesson = finding.name === 'lesson' && { lesson: OWN_LESSON, content: undefined, step: 1 };
  const page = { ...store.getState().page, view: VIEW_OF[finding.name], ...lesson };
  showFinding(finding);
  await edit(pickCalls, { page });
}

function Row({ kept, onShow, onForget }: { kept: KeptFinding; onShow(): void; onForget(): void }) {
  const language = useLanguage();
  const { finding, savedAt } = kept;
  const date = new Date(savedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <div className="stack">
        <p>
          <strong>{t(`view.${VIEW_OF[finding.name]}`)}</strong> · {describe(finding, language)}
        </p>
        <div className="row note">
          {listOrigins(finding).map((origin) => (
            <span className="row" key={keyOfOrigin(origin)}>
              <OriginBadge origin={origin} host={origin.kind === 'simulated' ? undefined : origin.host} />
              {t(`product.${origin.product}`)}
            </span>
          ))}
        </div>
        <p className="note">{date}</p>
      </div>
      <div className="row small">
        <Chip onClick={onShow}>{t('kept.show')}</Chip>
        <Chip onClick={onForget}>{t('kept.forget')}</Chip>
      </div>
    </li>
  );
}

export function KeptDialog({ onClose }: { onClose(): void }) {
  const app = useApp();
  const [changes, setChanges] = useState(0);
  // A job that ends while the list is open changes its row.
  const running = useAppState(
    ({ batches }) => Object.values(batches).filter(({ progress }) => progress).length,
  );
  const list = useQuery([changes, running], () => app.listKeptFindings().catch(() => 'unreadable' as const));
  const listAfter = (change: Promise<void>): Promise<void> =>
    change.catch(app.showError).then(() => setChanges((count) => count + 1));
  const all = Array.isArray(list) ? list : [];
  return (
    <Dialog title={t('kept.title')} onClose={onClose}>
      {list === 'unreadable' ? (
        <Callout>{t('kept.unreadable')}</Callout>
      ) : (
        <p className="note">{t('kept.about')}</p>
      )}
      {list?.length === 0 && <p>{t('kept.none')}</p>}
      {all.length > 0 && (
        <>
          <ul className="kept-findings">
            {all.map((kept) => (
              <Row
                key={kept.key}
                kept={kept}
                onShow={() => show(app, kept.finding).then(onClose)}
                onForget={() => listAfter(app.forgetFinding(kept.key, kept.finding))}
              />
            ))}
          </ul>
          <div>
            <ConfirmLink
              label={t('kept.forgetAll')}
              question={t('kept.sure', { count: all.length })}
              yes={t('kept.yes')}
              no={t('kept.no')}
              onConfirm={() => listAfter(app.forgetAllFindings())}
            />
          </div>
        </>
      )}
    </Dialog>
  );
}
