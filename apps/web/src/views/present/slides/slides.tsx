import type { ReactElement } from 'react';
import { t } from '../../../locales/i18n.ts';
import type { SlideName, Talk } from '../../../state/formats/talk-versions.ts';
import { conclude } from '../sentences.ts';
import { AnswerSlide, CurveSlide, SpeedSlide } from './computation.tsx';
import { DeviceSlide } from './device.tsx';
import { MatmulSlide } from './matmul.tsx';
import { type ModelControls, ModelSlide } from './model.tsx';
import { PrecisionsSlide } from './precisions.tsx';
import { type PropsWith, Slide } from './slide.tsx';
import { SupportSlide } from './support.tsx';

function ConclusionSlide({ talk, figures: [main, ...others] }: PropsWith<string[]>) {
  const { model, computation } = talk.figures;
  return (
    <Slide
      talk={talk}
      subject={t('talk.slide.conclusion')}
      // A title has no full stop.
      title={main.replace(/[.。]$/, '')}
      isUndocumented={model?.undocumented || computation?.undocumented}
    >
      <ul className="conclusions">
        {others.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <p>{t(talk.origin.kind === 'npu' ? 'talk.caveat' : 'talk.caveatWithoutNpu')}</p>
    </Slide>
  );
}

/** Returns undefined for a slide with nothing to show. */
export function drawSlide(name: SlideName, talk: Talk, controls?: ModelControls): ReactElement | undefined {
  const { model, matmul, computation, support } = talk.figures;
  switch (name) {
    case 'device':
      return <DeviceSlide talk={talk} />;
    case 'model':
      return model && <ModelSlide talk={talk} figures={model} controls={controls} />;
    case 'precisions':
      return model && <PrecisionsSlide talk={talk} figures={model} />;
    case 'matmul':
      return matmul && <MatmulSlide talk={talk} figures={matmul} />;
    case 'answer':
      return computation && <AnswerSlide talk={talk} figures={computation} />;
    case 'curve':
      return computation?.curve.length ? <CurveSlide talk={talk} figures={computation} /> : undefined;
    case 'speed':
      return computation?.speed && <SpeedSlide talk={talk} figures={computation} speed={computation.speed} />;
    case 'support':
      return support && <SupportSlide talk={talk} figures={support} />;
    case 'conclusion': {
      const sentences = conclude(talk);
      return sentences.length > 0 ? <ConclusionSlide talk={talk} figures={sentences} /> : undefined;
    }
  }
}
