import { isAccumulating, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import {
  findDistance,
  type OutputChange,
  type Pair,
} from '@aclnn-playground/shared/device-report/compare-outputs';
import { findWorstDigits, signatureOfCase } from '@aclnn-playground/shared/device-report/compare-reports';
import {
  fromHexTensor,
  type ReportedTrait,
  type SurveyRow,
} from '@aclnn-playground/shared/device-report/schema';
import { usualSignature } from '@aclnn-playground/shared/jobs/usual-call';
import { countOf, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { formatOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement, printRounded } from '@aclnn-playground/shared/numbers/print';
import { broadcastIndex } from '@aclnn-playground/shared/tensor/broadcast';
import { LinkButton, Term } from '../../components/buttons.tsx';
import { printCount, t, translate } from '../../locales/i18n.ts';
import { useApp } from '../../state/use-app.ts';
import { nameUsualDtypes } from '../support/usual-names.ts';
import { ChangeTable } from './change-table.tsx';
import { openAccuracyChange, openOutputChange } from './open-change.ts';
import { ENDS, type Side } from './sides.ts';

const CallHead = () => (
  <>
    <th className="text">{t('changes.call')}</th>
    <th className="text">dtype</th>
  </>
);

const nameSide = (sides: Pair<Side>, index: number): string =>
  `${t(`changes.${ENDS[index]}`)}: ${sides[index].shortName}`;

const SideHeads = ({ sides, className }: { sides: Pair<Side>; className?: string }) =>
  ENDS.map((end, index) => (
    <th key={end} className={className} title={sides[index].name}>
      {nameSide(sides, index)}
    </th>
  ));

function describeInput({ call, inputs, outputs, worst }: OutputChange): string {
  if (isAccumulating(call.operator)) return t('changes.terms', { terms: inputs[0].shape.at(-1) ?? 1 });
  return inputs
    .map((input) => printElement(input, broadcastIndex(input.shape, outputs[0].shape, worst)))
    .join(', ');
}

function printAgreement({ outputs, worst }: OutputChange): string {
  const distance = findDistance(partsAt(outputs[0], worst)[0], partsAt(outputs[1], worst)[0]);
  return distance === 0 ? t('changes.signOfZero') : Math.max(0, -Math.log10(distance)).toFixed(1);
}

interface OutputChangesProps {
  kind: 'overflows' | 'results';
  changes: readonly OutputChange[];
  sides: Pair<Side>;
}

export function OutputChanges({ kind, changes, sides }: OutputChangesProps) {
  const app = useApp();
  return (
    <ChangeTable
      title={t(`changes.${kind}`)}
      about={t(`changes.${kind}.about`)}
      rows={changes}
      head={
        <>
          <CallHead />
          <th>{t('changes.worstInput')}</th>
          <SideHeads sides={sides} />
          <th>
            <Term name="reference">{t('changes.reference')}</Term>
          </th>
          {kind === 'results' && <th>{t('changes.digitsAlike')}</th>}
          <th>{t('changes.differing')}</th>
        </>
      }
      drawRow={(change) => {
        const { call, outputs, reference, elements, worst } = change;
        return (
          <>
            <td className="text">
              <LinkButton onClick={() => openOutputChange(app, sides, change)}>
                {symbolOf(call.operator, false)}
              </LinkButton>
            </td>
            <td className="text">{nameUsualDtypes(signatureOfCase(call))}</td>
            <td className="mono" data-label={t('changes.worstInput')}>
              {describeInput(change)}
            </td>
            {ENDS.map((end, index) => (
              <td key={end} className="mono side" data-label={nameSide(sides, index)}>
                {printElement(outputs[index], worst)}
              </td>
            ))}
            <td className="mono" data-label={t('changes.reference')}>
              {printElement(reference, worst)}
            </td>
            {kind === 'results' && <td data-label={t('changes.digitsAlike')}>{printAgreement(change)}</td>}
            <td data-label={t('changes.differing')}>
              {t('fit.values', { part: printCount(elements.length), all: printCount(countOf(reference)) })}
            </td>
          </>
        );
      }}
    />
  );
}

function SurveyCell({ row, label }: { row: SurveyRow; label: string }) {
  const input = row.worst && printElement(fromHexTensor(row.worst.input), 0);
  return (
    <td className="side" data-label={label}>
      {findWorstDigits(row).toFixed(1)}{' '}
      <span className="note">{t('changes.at', { input: input ?? '' })}</span>
    </td>
  );
}

export function AccuracyChanges({
  changes,
  sides,
}: {
  changes: readonly Pair<SurveyRow>[];
  sides: Pair<Side>;
}) {
  const app = useApp();
  return (
    <ChangeTable
      title={t('changes.accuracy')}
      about={t('changes.accuracy.about')}
      rows={changes}
      head={
        <>
          <CallHead />
          <th>{t('changes.inputs')}</th>
          <SideHeads sides={sides} />
        </>
      }
      drawRow={(rows) => {
        const [{ operator, dtype, reach }] = rows;
        return (
          <>
            <td className="text">
              <LinkButton onClick={() => openAccuracyChange(app, sides, rows)}>
                {symbolOf(operator, false)}
              </LinkButton>
            </td>
            <td className="text">{nameUsualDtypes(usualSignature(operator, dtype))}</td>
            <td data-label={t('changes.inputs')}>
              {reach < formatOf(dtype).max ? `±${printRounded(reach)}` : t('changes.finite')}
            </td>
            {ENDS.map((end, index) => (
              <SurveyCell key={end} row={rows[index]} label={nameSide(sides, index)} />
            ))}
          </>
        );
      }}
    />
  );
}

export function ArithmeticChanges({
  changes,
  sides,
}: {
  changes: readonly Pair<ReportedTrait>[];
  sides: Pair<Side>;
}) {
  return (
    <ChangeTable
      title={t('changes.arithmetic')}
      about={t('changes.arithmetic.about')}
      rows={changes}
      head={
        <>
          <th className="text">{t('changes.question')}</th>
          <SideHeads sides={sides} className="text" />
        </>
      }
      drawRow={(traits) => (
        <>
          <td className="text sentence">{translate(traits[1].question)}</td>
          {ENDS.map((end, index) => (
            <td key={end} className="text sentence side" data-label={nameSide(sides, index)}>
              {translate(traits[index].answer)}
            </td>
          ))}
        </>
      )}
    />
  );
}
