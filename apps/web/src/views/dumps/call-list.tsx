import { NativeSelect, TextInput } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { useMemo, useState } from 'react';
import { Choice } from '../../components/buttons.tsx';
import { printCount, t } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { Plot } from '../../plots/plot.tsx';
import type { JobName } from '../../state/dumps.ts';
import { useLanguage } from '../../state/use-app.ts';
import { CallTable } from './call-table.tsx';
import { driftFigure } from './drift-figure.ts';
import type { ListedCall } from './listed-calls.ts';

const FILTERS = {
  all: () => true,
  wrong: ({ isWrong }: ListedCall) => isWrong,
  gaps: ({ hasGap }: ListedCall) => hasGap,
};
type Filter = keyof typeof FILTERS;

/** A shorter list can be read without a search. */
const SEARCHED_FROM = 13;
const ALL_PARTS = '/';

interface CallListProps {
  job: JobName;
  calls: readonly ListedCall[];
  selected?: number;
  onSelect(index: number): void;
}

function DriftPlot({ job, calls, selected, onSelect }: CallListProps) {
  const { ref, width } = useElementSize();
  const palette = usePalette();
  const language = useLanguage();
  const title = t(`dumps.plot.${job}`);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the figure has texts in the language.
  const figure = useMemo(
    () => driftFigure(calls, { title, wrongLabel: t(`dumps.filter.${job}.wrong`), selected, palette, width }),
    [calls, selected, palette, width, language],
  );
  return (
    <div ref={ref} style={{ minHeight: figure.layout.height }}>
      {width > 0 && <Plot figure={figure} label={title} onPick={([index]) => onSelect(index)} />}
    </div>
  );
}

/** Shows the error along the calls, and under it the calls that the user has filtered for. */
export function CallList({ job, calls, selected, onSelect }: CallListProps) {
  const [filter, setFilter] = useState<Filter>('all');
  const [part, setPart] = useState(ALL_PARTS);
  const [search, setSearch] = useState('');
  const parts = useMemo(() => [...new Set(calls.map((call) => call.part))], [calls]);
  const ofPart = useMemo(
    () => (part === ALL_PARTS ? calls : calls.filter((call) => call.part === part)),
    [calls, part],
  );
  const listed = useMemo(() => {
    const wanted = search.trim().toLowerCase();
    return ofPart.filter(FILTERS[filter]).filter(({ name }) => name.toLowerCase().includes(wanted));
  }, [ofPart, filter, search]);
  const options = (Object.keys(FILTERS) as Filter[]).flatMap((value) => {
    const count = ofPart.filter(FILTERS[value]).length;
    return count > 0 || value === filter
      ? { value, label: `${t(`dumps.filter.${job}.${value}`)} (${printCount(count)})` }
      : [];
  });
  const hasErrors = ofPart.length > 1 && ofPart.some(({ error }) => error !== undefined);
  return (
    <>
      {hasErrors && <DriftPlot job={job} calls={ofPart} selected={selected} onSelect={onSelect} />}
      {calls.length >= SEARCHED_FROM && (
        <div className="row spread">
          <Choice<Filter> small options={options} value={filter} onChange={setFilter} />
          <div className="row">
            {parts.length > 1 && (
              <NativeSelect
                aria-label={t('dumps.part')}
                value={part}
                data={[{ value: ALL_PARTS, label: t('dumps.allParts') }, ...parts]}
                onChange={({ currentTarget }) => setPart(currentTarget.value)}
              />
            )}
            <TextInput
              aria-label={t('file.search')}
              placeholder={t('file.search')}
              value={search}
              onChange={({ currentTarget }) => setSearch(currentTarget.value)}
            />
          </div>
        </div>
      )}
      <CallTable
        key={[filter, part, search].join()}
        job={job}
        calls={listed}
        hasParts={parts.length > 1 && part === ALL_PARTS}
        selected={selected}
        onSelect={onSelect}
      />
      {listed.length === 0 && <p className="note">{t('dumps.noMatch')}</p>}
    </>
  );
}
