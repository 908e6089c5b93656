import './slides.css';
import './stage.css';
import { type Failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import { computationFor, type Experiment, type Target } from '@aclnn-playground/shared/experiment/experiment';
import { fromFile } from '@aclnn-playground/shared/formats/byte-source';
import { nameFile } from '@aclnn-playground/shared/formats/file-name';
import { readJsonFile } from '@aclnn-playground/shared/formats/json-file';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { Callout, FailureText } from '../../components/callout.tsx';
import { download } from '../../components/download.ts';
import { FileChip } from '../../components/file-chip.tsx';
import { simulatorOf } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { casts } from '../../state/edits/cast-dtype.ts';
import { markRecorded, TALK_FORMAT, TALK_VERSION, type Talk, talkSchema } from '../../state/formats/talk.ts';
import { selectedTarget } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { KeptButton } from '../kept/kept-button.tsx';
import { writeHtmlReport } from './report.tsx';
import { SLIDES } from './slides.tsx';
import { measureTalk } from './talk.ts';

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};

/** The curve and the speed are those of float32. */
const nameTalk = ({ operator, formula, origin }: Talk, ending: string): string =>
  nameFile([{ operator, formula, dtype: 'float32', product: origin.product, origin }], ending);

/** A cast is about the dtype that it casts to. */
const pickedDtype = (experiment: Experiment, target: Target): Dtype =>
  (target.kind === 'device' && casts(experiment) && target.outDtype) || target.dtype;

interface LiveTalk {
  talk?: Talk;
  failure?: Failure;
  isMeasuring?: boolean;
}

/** Measures a new talk for the computation and the device that Explore shows. */
function useLiveTalk(wanted: boolean): LiveTalk & { retry(): void } {
  const app = useApp();
  const experiment = useAppState(({ setup }) => setup.experiment);
  const target = useAppState(({ setup }) => selectedTarget(setup));
  const [outcome, setOutcome] = useState<LiveTalk>({});
  // The object is new for each retry, and holds the talk that stays on show meanwhile.
  const [retried, setRetried] = useState<{ kept?: Talk; experiment: Experiment; target: Target }>();
  useEffect(() => {
    if (!wanted) return undefined;
    const controller = new AbortController();
    const settle = (next: typeof outcome): void => {
      if (!controller.signal.aborted) setOutcome(next);
    };
    const kept = retried?.target === target && retried.experiment === experiment ? retried.kept : undefined;
    setOutcome({ talk: kept, isMeasuring: true });
    const place = target.kind === 'device' ? target : simulatorOf('a2');
    measureTalk(
      app,
      place,
      computationFor(experiment, target),
      pickedDtype(experiment, target),
      controller.signal,
    ).then(
      (talk) => {
        settle({ talk });
        if (!controller.signal.aborted) app.keepFinding({ name: 'talk', talk });
      },
      (error) => settle({ talk: kept, failure: failureOf(error) }),
    );
    return () => controller.abort();
  }, [app, experiment, target, wanted, retried]);
  return { ...outcome, retry: () => setRetried({ kept: outcome.talk, experiment, target }) };
}

export function Present() {
  const { store, setTalk, keepFinding, showPage, showError } = useApp();
  const { opened, number } = useAppState((state) => state.talk);
  const live = useLiveTalk(opened === undefined);
  const talk = opened ?? live.talk;

  function go(step: number): void {
    const now = store.getState().talk;
    setTalk({ ...now, number: Math.max(0, Math.min(SLIDES.length - 1, now.number + step)) });
  }
  const leave = (): Promise<void> => showPage({ ...store.getState().page, view: 'explore' });
  useWindowEvent('keydown', ({ key, altKey }) => {
    // The keys belong to a dialog while one is open.
    if (document.querySelector('[role=dialog]')) return;
    if (key === 'Escape') void leave();
    else if (key in STEPS && !altKey) go(STEPS[key]);
  });
  // Full screen ends with the talk, also when the user leaves it by Back.
  useEffect(
    () => () => {
      if (document.fullscreenElement) void document.exitFullscreen();
    },
    [],
  );

  async function open(file: File): Promise<void> {
    const saved = await readJsonFile(fromFile(file), TALK_FORMAT, TALK_VERSION, talkSchema);
    // No figure in a file was measured just now, even if the file gives no date.
    const dated = markRecorded(saved, '?');
    setTalk({ opened: dated, number: 0 });
    keepFinding({ name: 'talk', talk: dated });
  }
  const stamped = (): Talk => markRecorded(talk as Talk, new Date().toISOString());
  const Slide = SLIDES[number];
  return (
    <div className="stage">
      <h1 className="hidden">{t('view.present')}</h1>
      <div aria-live="polite">
        {talk && <Slide talk={talk} />}
        {!talk && !live.failure && <p className="muted">{t('talk.measuring')}</p>}
        {!opened && live.failure && (
          <Callout tone="bad">
            <FailureText failure={live.failure} />
            <p>{t('talk.offline')}</p>
          </Callout>
        )}
      </div>
      <div className="row spread">
        <div className="row">
          <Chip aria-label={t('talk.previous')} onClick={() => go(-1)}>
            ←
          </Chip>
          <span className="note">
            {number + 1} / {SLIDES.length}
          </span>
          <Chip aria-label={t('talk.next')} onClick={() => go(1)}>
            →
          </Chip>
        </div>
        <div className="row small">
          {!opened && (live.failure || live.talk?.gaps) && (
            <Chip disabled={live.isMeasuring} onClick={live.retry}>
              {t('action.retry')}
            </Chip>
          )}
          {document.fullscreenEnabled && (
            <Chip
              onClick={() =>
                (document.fullscreenElement
                  ? document.exitFullscreen()
                  : document.documentElement.requestFullscreen()
                ).catch(showError)
              }
            >
              {t('talk.fullScreen')}
            </Chip>
          )}
          <Chip
            disabled={!talk}
            onClick={() =>
              download(new Blob([JSON.stringify(stamped())]), nameTalk(talk as Talk, '-talk.json'))
            }
          >
            {t('talk.save')}
          </Chip>
          <FileChip label={t('talk.open')} onFile={(file) => open(file).catch(showError)} />
          <KeptButton />
          <Chip
            disabled={!talk}
            onClick={() => download(writeHtmlReport(stamped()), nameTalk(talk as Talk, '-report.html'))}
          >
            {t('talk.report')}
          </Chip>
          <Chip onClick={leave}>{t('talk.leave')}</Chip>
        </div>
      </div>
    </div>
  );
}
