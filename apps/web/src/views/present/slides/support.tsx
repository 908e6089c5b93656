import { isUndocumented } from '@aclnn-playground/shared/catalog/check';
import { t } from '../../../locales/i18n.ts';
import type { Talk } from '../../../state/formats/talk-versions.ts';
import { type PropsWith, Slide } from './slide.tsx';

export function SupportSlide({ talk, figures: support }: PropsWith<NonNullable<Talk['figures']['support']>>) {
  const { origin } = talk;
  const marks = support.map(({ operator, supported }) => {
    if (!supported) return '–';
    return isUndocumented(operator, origin.product) ? '(✓)' : '✓';
  });
  const count = marks.filter((mark) => mark === '✓').length;
  return (
    <Slide
      talk={talk}
      title={t(origin.product === 'unknown' ? 'talk.present' : 'talk.support', {
        count,
        total: support.length,
      })}
    >
      <ul className="operators">
        {support.map(({ operator }, index) => (
          <li key={operator} data-supported={marks[index] === '✓'}>
            {marks[index]} {operator}
          </li>
        ))}
      </ul>
      <p>{t('talk.supportKey')}</p>
      {marks.includes('(✓)') && <p>(✓) {t('support.key.undocumented')}</p>}
    </Slide>
  );
}
