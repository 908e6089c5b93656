import {
  findLimits,
  NUMBER_FORMATS,
  type NumberFormat,
} from '@aclnn-playground/shared/catalog/number-formats';
import { PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import { printExact, printRounded } from '@aclnn-playground/shared/numbers/print';
import { LinkButton, Term } from '../../components/buttons.tsx';
import { Card, SidewaysScroll } from '../../components/card.tsx';
import { productName } from '../../components/target-name.ts';
import { printCount, t } from '../../locales/i18n.ts';
import { useApp } from '../../state/use-app.ts';
import { fieldsOfBits } from './shown-number.ts';

const SIZES = ['largest', 'smallestNormal', 'smallestSubnormal'] as const;

function describeUse({ products, onlyIn }: NumberFormat): string {
  const where =
    products.length === PRODUCT_IDS.length
      ? t('limits.everyProduct')
      : products.map((id) => t(`product.${id}`)).join(t('support.comma'));
  return onlyIn ? t(`limits.onlyIn.${onlyIn}`, { where }) : where;
}

function LimitsRow({ entry }: { entry: NumberFormat }) {
  const { setViewFields } = useApp();
  const { name, format, products } = entry;
  const limits = findLimits(format);

  function show(value: number): void {
    setViewFields('formats', fieldsOfBits(entry, format.encode(value)));
    scrollTo(0, 0);
  }
  const drawLimit = (value: number, text = printRounded(value, 5)) => (
    <LinkButton title={printExact(value)} onClick={() => show(value)}>
      {text}
    </LinkButton>
  );

  return (
    <tr>
      <th scope="row">{name}</th>
      <td className="mono">{format.width}</td>
      {SIZES.map((size) => (
        <td key={size} className="mono">
          {drawLimit(limits[size])}
        </td>
      ))}
      <td className="mono">{drawLimit(limits.epsilon)}</td>
      <td className="mono">
        {drawLimit(limits.largestExactInteger, printCount(limits.largestExactInteger))}
      </td>
      <td>{t(format.hasInfinity ? 'limits.yes' : 'limits.no')}</td>
      <td>{t(format.hasNan ? 'limits.yes' : 'limits.no')}</td>
      <td className="text" title={products.map(productName).join('\n')}>
        {describeUse(entry)}
      </td>
    </tr>
  );
}

export function LimitsCard() {
  return (
    <Card title={t('limits.title')} untitled>
      <div className="row spread">
        <h2 className="headline">{t('limits.title')}</h2>
        <span className="note">{t('limits.click')}</span>
      </div>
      <SidewaysScroll label={t('limits.title')}>
        <table className="table roomy">
          <thead>
            <tr>
              <th className="text">{t('formats.format')}</th>
              <th>{t('formats.bits')}</th>
              {SIZES.map((size) => (
                <th key={size}>{t(`limits.${size}`)}</th>
              ))}
              <th>
                <Term name="epsilon">{t('limits.epsilon')}</Term>
              </th>
              <th>
                <Term name="exactInteger">{t('limits.largestExactInteger')}</Term>
              </th>
              <th>Inf</th>
              <th>NaN</th>
              <th className="text">{t('limits.products')}</th>
            </tr>
          </thead>
          <tbody>
            {NUMBER_FORMATS.map((entry) => (
              <LimitsRow key={entry.id} entry={entry} />
            ))}
          </tbody>
        </table>
      </SidewaysScroll>
    </Card>
  );
}
