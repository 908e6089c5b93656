import './slides/slides.css';
import './slides/model.css';
import './stage.css';
import { useEffect, useEffectEvent, useState } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { t } from '../../locales/i18n.ts';
import { keyOf } from '../../state/content-key.ts';
import type { Talk } from '../../state/formats/talk-versions.ts';
import { useApp } from '../../state/use-app.ts';
import { FileButtons } from './file-buttons.tsx';
import { openModel } from './open-model.ts';
import { ProblemList, ProblemsDialog, useHasNotices } from './problems-dialog.tsx';
import { SetupDialog } from './setup-dialog.tsx';
import { useDeck } from './use-deck.ts';
import { useFit } from './use-fit.ts';
import type { LiveTalk } from './use-live-talk.ts';
import { releaseFocus, useSlideKeys } from './use-slide-keys.ts';

function useKeptTalk(talk: Talk | undefined): void {
  const { keepFinding } = useApp();
  const keep = useEffectEvent(() => talk && keepFinding({ name: 'talk', talk }));
  const key = talk && keyOf(talk);
  useEffect(() => {
    if (key) keep();
  }, [key]);
}

function FullScreenButton() {
  const { showError } = useApp();
  // Full screen ends with the talk, also when the user leaves it by Back.
  useEffect(
    () => () => {
      if (document.fullscreenElement) void document.exitFullscreen();
    },
    [],
  );
  const toggle = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    document.fullscreenEnabled && (
      <Chip onClick={() => toggle().catch(showError)}>{t('talk.fullScreen')}</Chip>
    )
  );
}

function NoSlide({ live: { talk, isBusy, problems } }: { live: LiveTalk }) {
  if (isBusy) return <p className="muted">{t('talk.measuring')}</p>;
  return (
    <div className="stack">
      <ProblemList problems={problems} />
      <p className="muted">{t(talk || problems.length === 0 ? 'talk.noSlides' : 'talk.offline')}</p>
    </div>
  );
}

export function Present() {
  const app = useApp();
  const deck = useDeck();
  const { talk, saved, live, presenter, go } = deck;
  const { timing, modelRun, problems } = live;
  const [dialog, setDialog] = useState<'setup' | 'problems'>();
  const hasNotices = useHasNotices();
  const frame = useFit([deck.current, deck.outline.title, talk?.origin, talk?.figures]);
  const finished = live.isBusy ? undefined : talk;
  // A half-typed title would make a finding of its own.
  useKeptTalk(saved || dialog === 'setup' ? undefined : finished);

  const leave = (): Promise<void> => app.showPage({ ...app.store.getState().page, view: 'explore' });
  useSlideKeys(go, leave);
  const closeDialog = (): void => setDialog(undefined);
  function showFileError(error: unknown): void {
    app.showError(error);
    setDialog('problems');
  }

  return (
    <div className="stage" onClickCapture={releaseFocus}>
      <h1 className="hidden">{t('view.present')}</h1>
      <div aria-live="polite" ref={frame}>
        {deck.slide ?? <NoSlide live={live} />}
      </div>
      <div className="row spread stage-controls">
        <div className="row">
          <Chip aria-label={t('talk.previous')} onClick={() => go(-1)}>
            ←
          </Chip>
          <span className="note">
            {deck.position + 1} / {deck.count}
          </span>
          <Chip aria-label={t('talk.next')} onClick={() => go(1)}>
            →
          </Chip>
          <Chip onClick={() => setDialog('setup')}>{t('talk.setup')}</Chip>
          {saved && <Chip onClick={() => deck.runLive(saved)}>{t('talk.runLive')}</Chip>}
          {timing && (
            <Chip
              aria-current={!timing.isDone}
              disabled={timing.isRunning}
              title={t('talk.aboutTiming')}
              onClick={timing.start}
            >
              {t(timing.isRunning ? 'talk.timing' : 'talk.time')}
            </Chip>
          )}
          {(problems.length > 0 || hasNotices) && (
            <Chip className="bad" onClick={() => setDialog('problems')}>
              {t('talk.problems')}…
            </Chip>
          )}
        </div>
        <div className="row small">
          {!saved && deck.current === 'model' && modelRun && talk?.sample && (
            <Chip onClick={() => openModel(app, presenter.place, modelRun, talk)}>{t('dumps.explore')}</Chip>
          )}
          <FullScreenButton />
          <FileButtons talk={finished} opened={deck.opened} onError={showFileError} />
          <Chip onClick={leave}>{t('talk.leave')}</Chip>
        </div>
      </div>
      {dialog === 'setup' && (
        <SetupDialog
          outline={deck.outline}
          talk={talk}
          pending={live.pending}
          presenter={saved ? undefined : presenter}
          onChange={deck.change}
          onClose={closeDialog}
        />
      )}
      {dialog === 'problems' && (
        <ProblemsDialog problems={problems} onRetry={live.retry} onClose={closeDialog} />
      )}
    </div>
  );
}
