import type { CallExperiment } from '@aclnn-playground/shared/dumps/calls/call-experiment';
import { shortenCallName } from '@aclnn-playground/shared/dumps/read/dump-call';
import type { Stack } from '@aclnn-playground/shared/dumps/read/stack';
import type { DeviceTarget } from '@aclnn-playground/shared/experiment/experiment';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { Card, Fold } from '../../components/card.tsx';
import { useQuery } from '../../components/use-query.ts';
import { type Place, simulatorOf } from '../../connection/places.ts';
import { t, translateAll } from '../../locales/i18n.ts';
import type { App } from '../../state/app.ts';
import { useApp } from '../../state/use-app.ts';
import type { CallPlace } from '../../workers/dump-reader.ts';
import { openTargets } from '../open-in-explore.ts';

function SourceLines({ stack: { own, frames } }: { stack: Stack }) {
  return (
    <div className="stack">
      <p className="note">{own.place}</p>
      <pre className="mono wrap">{own.code}</pre>
      {frames.length > 1 && (
        <Fold label={t('dumps.stack')}>
          <pre className="mono wrap">{frames.map(({ place, code }) => `${place}\n  ${code}`).join('\n')}</pre>
        </Fold>
      )}
    </div>
  );
}

/** Explore's own device is the one that the user has chosen last. */
function findDevice({ store }: App): Place {
  const { setup, npus } = store.getState();
  const target = setup.experiment.targets.find((one) => one.kind === 'device');
  return target ?? npus[0]?.place ?? simulatorOf('unknown');
}

function listTargets({ request }: CallExperiment, { agent, device, product }: Place, withBfloat16: boolean) {
  const target: DeviceTarget = { kind: 'device', agent, device, product, ...request };
  const { dtypes: _, ...ofOneDtype } = target;
  return withBfloat16 ? [target, { ...ofOneDtype, dtype: 'bfloat16', outDtype: null } as const] : [target];
}

interface CallCardProps {
  name: string;
  /** A plain tensor is no call, and has no place in a dump.json. */
  place?: CallPlace;
  sentences: Phrase[];
  /** Explore opens at this element of the output. */
  element?: number;
  /** float16 has too little range for the call. */
  isOutOfRange: boolean;
  device?: Place;
  children?: ReactNode;
}

export function CallCard({ name, place, sentences, element, isOutOfRange, device, children }: CallCardProps) {
  const app = useApp();
  const [isReading, setReading] = useState(false);
  const key = JSON.stringify(place);
  const answer = useQuery(key, async () => ({
    key,
    about: place && (await app.analyst.describeDumpedCall(place)),
  }));
  const about = answer?.key === key ? answer?.about : undefined;

  async function open(withBfloat16: boolean): Promise<void> {
    if (!place) return;
    setReading(true);
    const { view } = app.store.getState().page;
    try {
      const found = await app.analyst.readDumpedCall(place, element);
      // The user may have moved on while a large call was read.
      if (app.store.getState().page.view !== view) return;
      const targets = [found.dumped, ...listTargets(found, device ?? findDevice(app), withBfloat16)];
      await openTargets(app, found.computation, targets, withBfloat16 ? 2 : 0, found.element);
    } catch (error) {
      app.showError(error);
    } finally {
      setReading(false);
    }
  }

  return (
    <Card title={t('dumps.selected')} untitled>
      <h2 className="label">{[shortenCallName(name), about?.symbol].filter(Boolean).join(' · ')}</h2>
      {children}
      <p>{translateAll(sentences)}</p>
      {about?.canOpen && (
        <div className="row">
          <Button size="xs" loading={isReading} onClick={() => open(false)}>
            {t('dumps.explore')}
          </Button>
          {isOutOfRange && !/aclnnCast|\.to\(/.test(about.symbol ?? '') && (
            <Chip disabled={isReading} onClick={() => open(true)}>
              {t('dumps.tryBfloat16')}
            </Chip>
          )}
        </div>
      )}
      {about?.stack && <SourceLines stack={about.stack} />}
    </Card>
  );
}
