import { MAX_TARGETS } from '@aclnn-playground/shared/experiment/experiment';
import { Chip, ChoiceMenu } from '../../components/buttons.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { placeCall } from '../../state/calls.ts';
import { addRewrite } from '../../state/edits/computation.ts';
import { type ResultSet, reportOf } from '../../state/results.ts';
import { useApp } from '../../state/use-app.ts';

/** Lists the rewrites that are not compared yet. Those that replace the blamed step come first. */
function listOffers({ experiment, results }: ResultSet, index: number) {
  const { target } = results[index];
  const report = reportOf(results[index]);
  if (target.kind !== 'device' || !report?.rewrites || results.length >= MAX_TARGETS) return [];
  // The user may have typed the same formula with other spaces.
  const describe = (one: typeof target): string =>
    JSON.stringify(placeCall(experiment, one)).replaceAll(' ', '');
  const compared = experiment.targets.filter((other) => other.kind === 'device').map(describe);
  const blame = report.formula?.blame ?? -1;
  return report.rewrites
    .filter(({ text }) => !compared.includes(describe({ ...target, formula: text })))
    .map((rewrite) => ({ ...rewrite, isCure: rewrite.id !== 'float32' && rewrite.steps.includes(blame) }))
    .sort((a, b) => Number(b.isCure) - Number(a.isCure) || (a.isCure ? b.steps.length - a.steps.length : 0));
}

/** Offers other ways to write a target's formula. A right answer needs none, so they are all folded there. */
export function Rewrites({ set, index }: { set: ResultSet; index: number }) {
  const { edit } = useApp();
  const offers = listOffers(set, index);
  const first = reportOf(set.results[index])?.headline.tone === 'good' ? undefined : offers.at(0);
  const folded = offers.filter((offer) => offer !== first);
  const compare = (text: string): void => void edit(addRewrite(set.results[index].target, text));
  return (
    <>
      {first && (
        <Chip
          className={first.isCure ? 'small cure' : 'small'}
          title={first.text}
          onClick={() => compare(first.text)}
        >
          {translate(first.label)}
        </Chip>
      )}{' '}
      {folded.length > 0 && (
        <span className="small">
          <ChoiceMenu
            label={t(first ? 'answer.moreRewrites' : 'answer.rewrites')}
            options={folded.map(({ text, label }) => ({ value: text, label: translate(label) }))}
            onChange={compare}
          />
        </span>
      )}{' '}
    </>
  );
}
