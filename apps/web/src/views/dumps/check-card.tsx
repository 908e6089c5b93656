import { PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import { Chip, ChoiceMenu } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { placeName, shortPlaceName } from '../../components/target-name.ts';
import { npuAt, type Place, simulatorOf } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { useAppState } from '../../state/use-app.ts';
import { useDumps, useDumpsState } from './use-dumps.ts';

/** Starts a check, and leads back to the comparison. Only an msprobe dump has calls to check. */
export function CheckCard() {
  const dumps = useDumps();
  const npus = useAppState((state) => state.npus);
  const canCheck = useDumpsState(({ sides }) => sides.got?.isMsprobe);
  const isShown = useDumpsState(({ shown }) => shown === 'check');
  const hasDiff = useDumpsState(({ diff }) => diff !== undefined);
  const place = useDumpsState(({ check }) => check?.place);
  const isDoneAsDumped = useDumpsState(
    ({ check }) => check !== undefined && !check.place && !check.isStopped,
  );
  if (!canCheck) return null;
  const places = [...npus.map((npu) => npu.place), ...PRODUCT_IDS.map(simulatorOf)];
  const kindAt = (one: Place) => npuAt(npus, one)?.info.kind;
  return (
    <Card title={t('dumps.check')}>
      <p className="note">{t('dumps.check.about')}</p>
      <div className="row">
        <Chip
          aria-pressed={isShown && !place}
          onClick={() => (isDoneAsDumped ? dumps.show('check') : dumps.check())}
        >
          {t('dumps.check.asDumped')}
        </Chip>
        <ChoiceMenu
          label={
            isShown && place
              ? t('dumps.check.ranOn', { device: shortPlaceName(place, kindAt(place)) })
              : t('dumps.check.again')
          }
          options={places.map((one, value) => ({ value, label: placeName(one, kindAt(one)) }))}
          onChange={(index) => dumps.check(places[index])}
        />
      </div>
      {isShown && hasDiff && (
        <div className="row">
          <Chip onClick={() => dumps.show('diff')}>{t('dumps.backToDiff')}</Chip>
        </div>
      )}
    </Card>
  );
}
