import { t } from '../../locales/i18n.ts';
import { isPositionName } from '../../workers/position-names.ts';
/** Returns an input's name, or the word for a place in the result. */
export const nameAxis = (name: string): string => (isPositionName(name) ? t(`axis.${name}`) : name);
