import type { Tree } from '@aclnn-playground/shared/jobs/fingerprint/schema';
import { useMemo, useState } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { SidewaysScroll } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { layOutTree } from './tree-layout.ts';

const HEIGHT = 120;
const STRIP_HEIGHT = 10;
/** A term's number of three digits needs this many pixels. */
const NUMBERED_WIDTH = 24;

/** Draws a tree of additions, with the terms at the top and the result at the bottom. */
export function TreePicture({ tree, label }: { tree: Tree; label: string }) {
  const [isNumbered, setNumbered] = useState(false);
  const { order, places, depth } = useMemo(() => layOutTree(tree), [tree]);
  const { terms, additions } = tree;
  const yOf = (level: number): number => STRIP_HEIGHT + ((HEIGHT - STRIP_HEIGHT) * level) / (depth + 0.5);
  const joints = additions.map((parts, addition) => {
    const y = yOf(places[terms + addition].level);
    const xs = parts.map((part) => places[part].x);
    const drops = parts.map((part) => `M${places[part].x} ${yOf(places[part].level)}V${y}`);
    return `${drops.join('')}M${Math.min(...xs)} ${y}H${Math.max(...xs)}`;
  });
  const result = `M${places[places.length - 1].x} ${yOf(depth)}V${HEIGHT}`;
  const colourOf = (term: number): string =>
    `color-mix(in srgb, var(--accent) ${(100 * term) / (terms - 1)}%, var(--wash))`;
  return (
    <figure className="stack tree">
      <SidewaysScroll label={label}>
        <div style={{ minWidth: isNumbered ? terms * NUMBERED_WIDTH : undefined }}>
          {isNumbered && (
            <div className="numbers mono">
              {order.map((term) => (
                <span key={term}>{term}</span>
              ))}
            </div>
          )}
          <svg
            viewBox={`0 0 ${terms} ${HEIGHT}`}
            height={HEIGHT}
            preserveAspectRatio="none"
            role="img"
            aria-label={label}
          >
            {order.map((term, place) => (
              <rect key={term} x={place} width="1" height={STRIP_HEIGHT} fill={colourOf(term)}>
                <title>{term}</title>
              </rect>
            ))}
            <path d={joints.join('') + result} />
          </svg>
        </div>
      </SidewaysScroll>
      <figcaption className="row spread note">
        <span>
          {t('arithmetic.treeKey', { count: depth })} <i className="term-colours" />{' '}
          {t('arithmetic.colours', { last: terms - 1 })}
        </span>
        <LinkButton aria-pressed={isNumbered} onClick={() => setNumbered(!isNumbered)}>
          {t(isNumbered ? 'arithmetic.wholeTree' : 'arithmetic.numbered')}
        </LinkButton>
      </figcaption>
    </figure>
  );
}
