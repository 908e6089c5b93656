import type { ReactNode } from 'react';
import { type TextKey, t } from '../locales/i18n.ts';
import { usePalette } from '../plots/palette.ts';
import { LinkButton, Term, type TermName } from './buttons.tsx';
import { Dot } from './card.tsx';
import { useScale } from './scale-switch.tsx';
import './target-table.css';

interface TargetTableProps {
  columns: readonly { name: TextKey; term: TermName }[];
  /** The rows are in this order of the targets' indexes. */
  ranked: readonly number[];
  fullNames: readonly string[];
  /** The short names leave out what all the targets share, and the heading has that part. */
  shortened: { names: readonly string[]; shared: string };
  selected: number;
  onSelect(index: number): void;
  cellsOf(index: number): ReactNode;
}

/** Gives each target's figures on the scale on show. Its dots are the key of the plot's colours. */
export function TargetTable({
  columns,
  ranked,
  fullNames,
  shortened,
  selected,
  onSelect,
  cellsOf,
}: TargetTableProps) {
  const { targets: colours } = usePalette();
  const scale = useScale();
  const isSeveral = ranked.length > 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section className="wide" aria-label={t('compare.title')} tabIndex={0}>
      <table className="table comparison mono">
        <thead>
          <tr>
            <th className="text">{shortened.shared || t('compare.target')}</th>
            {columns.map(({ name, term }) => (
              <th key={name}>
                <Term name={term}>{t(name)}</Term>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked.map((index) => (
            <tr key={index} data-selected={(isSeveral && index === selected) || undefined}>
              <td className="text">
                <LinkButton
                  aria-label={fullNames[index]}
                  aria-pressed={index === selected}
                  onClick={() => onSelect(index)}
                >
                  <Dot colour={colours[index]} />
                  {shortened.names[index]}
                </LinkButton>
              </td>
              {cellsOf(index)}
            </tr>
          ))}
        </tbody>
      </table>
      {isSeveral && scale === 'ulp' && <p className="note">{t('scale.ulpNote')}</p>}
    </section>
  );
}
