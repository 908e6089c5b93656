import { useMemo, useRef } from 'react';
import { readStoredTalk, SLIDE_NAMES, type SlideName, type Talk } from '../../state/formats/talk-versions.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { pickImage } from './measure-model.ts';
import type { Outline } from './setup-dialog.tsx';
import type { ModelControls } from './slides/model.tsx';
import { drawSlide } from './slides/slides.tsx';
import { useLiveTalk } from './use-live-talk.ts';
import { usePresenter } from './use-presenter.ts';

/** Gives the talk on show, which is a saved one or else the live one, with its slides and what changes it. */
export function useDeck() {
  const { store, setTalk } = useApp();
  const { opened, number } = useAppState((state) => state.talk);
  const saved = useMemo(() => readStoredTalk(opened), [opened]);
  const presenter = usePresenter();
  const live = useLiveTalk(presenter, !saved);
  const lastImage = useRef(typeof presenter.choices.pad === 'number' ? presenter.choices.pad : 0);
  const talk = saved ?? live.talk;
  const outline: Outline = saved ?? presenter.choices;
  const { slides } = outline;

  // The number counts all the chosen slides, so the one on show stays when others get or lose their figures.
  const shown = slides.filter((name) => talk && (drawSlide(name, talk) || live.pending.includes(name)));
  function findPosition(at: number): number {
    const position = shown.findIndex((name) => slides.indexOf(name) >= at);
    return position < 0 ? shown.length - 1 : position;
  }
  const position = findPosition(number);
  const current: SlideName | undefined = shown[position];

  function go(step: number): void {
    const now = store.getState().talk;
    const next = shown[Math.max(0, Math.min(shown.length - 1, findPosition(now.number) + step))];
    if (next) setTalk({ ...now, number: slides.indexOf(next) });
  }

  function change(patch: Partial<Outline & Pick<Talk, 'precision'>>): void {
    const isBefore = (name: SlideName): boolean =>
      current !== undefined && SLIDE_NAMES.indexOf(name) < SLIDE_NAMES.indexOf(current);
    const next = {
      opened: saved && { ...saved, ...patch },
      number: patch.slides?.filter(isBefore).length ?? number,
    };
    setTalk(next);
    if (!saved) presenter.choose(patch);
  }

  /** The live talk takes over the title and the slides of the saved one. */
  function runLive({ title, slides: chosen, precision }: Talk): void {
    presenter.choose({ title, slides: chosen, precision });
    setTalk({ number });
  }

  const { modelRun, isClassifying } = live;
  const controls: ModelControls = {
    setPrecision: (precision) => change({ precision }),
    live:
      saved || !modelRun
        ? undefined
        : {
            isClassifying,
            setPad: (pad) => presenter.choose({ pad }),
            showImage(isHard) {
              lastImage.current = pickImage(modelRun, lastImage.current, isHard);
              presenter.choose({ pad: lastImage.current });
            },
          },
  };
  const slide = talk && current && drawSlide(current, talk, controls);
  return {
    talk,
    saved,
    opened: saved && opened,
    live,
    presenter,
    outline,
    current,
    slide,
    position,
    count: shown.length,
    go,
    change,
    runLive,
  };
}
