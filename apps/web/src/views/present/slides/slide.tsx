import { describeOrigin } from '@aclnn-playground/shared/catalog/origin';
import type { ReactNode } from 'react';
import { translateAll } from '../../../locales/i18n.ts';
import type { Talk } from '../../../state/formats/talk-versions.ts';

// The slides use only plain elements and SVG, so that they also make a report that needs no script.

export interface PropsWith<Figures> {
  talk: Talk;
  figures: Figures;
}

interface SlideProps {
  talk: Talk;
  title: string;
  /** The subject stands above a title that does not name it. */
  subject?: string;
  isWrong?: boolean;
  isUndocumented?: boolean;
  credit?: string;
  className?: string;
  children: ReactNode;
}

export function Slide({
  talk,
  title,
  subject,
  isWrong,
  isUndocumented,
  credit,
  className = '',
  children,
}: SlideProps) {
  const { origin } = talk;
  const byline = [title !== talk.title.trim() && talk.title.trim(), credit].filter(Boolean).join(' · ');
  // A file must name its host. A live audience has no use for it.
  const shown = { ...origin, host: origin.recorded && origin.host, undocumented: isUndocumented };
  return (
    <section className={`slide ${className}`}>
      <hgroup>
        {subject && <p>{subject}</p>}
        <h2 className={isWrong ? 'wrong' : undefined}>{title}</h2>
      </hgroup>
      <div>{children}</div>
      <footer>
        <strong data-measured={(origin.kind === 'npu' && !origin.recorded) || undefined}>
          {translateAll(describeOrigin(shown))}
        </strong>
        <small>{byline}</small>
      </footer>
    </section>
  );
}

/** The bar, and the pale track behind it, each fill a share of the width. */
export const Meter = ({ share, track = 0 }: { share: number; track?: number }) => (
  <span className="meter" aria-hidden>
    <span className="pale" style={{ width: `${100 * track}%` }} />
    <span className="solid" style={{ width: `${100 * share}%` }} />
  </span>
);
