import { Menu, type MenuProps, Tooltip } from '@mantine/core';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { type TextKey, t } from '../locales/i18n.ts';
import { useLanguage } from '../state/use-app.ts';

type ButtonProps = Omit<ComponentProps<'button'>, 'style'>;

export const Chip = ({ className = '', ...props }: ButtonProps) => (
  <button type="button" className={`chip ${className}`} {...props} />
);

export const LinkButton = (props: ButtonProps) => <button type="button" {...props} className="link" />;

export interface Option<Value> {
  value: Value;
  label: string;
  /** The reason says why the option is expected to fail. The option is then dimmed, but can still be picked. */
  reason?: string;
}

interface ChoiceProps<Value> {
  options: readonly Option<Value>[];
  value: Value | readonly Value[] | undefined;
  onChange(value: Value): void;
  small?: boolean;
  /** These follow the options, in the same row. */
  children?: ReactNode;
}

export function Choice<Value extends string | number | boolean>({
  options,
  value: chosen,
  onChange,
  small,
  children,
}: ChoiceProps<Value>) {
  return (
    <div className={small ? 'row small' : 'row'}>
      {options.map(({ value, label, reason }) => {
        const chip = (
          <Chip
            key={String(value)}
            aria-pressed={[chosen].flat().some((one) => one === value)}
            data-dimmed={reason && ''}
            aria-description={reason}
            onClick={() => onChange(value)}
          >
            {label}
          </Chip>
        );
        // Even a disabled tooltip takes longer to draw than its chip.
        return reason ? (
          <Tooltip key={String(value)} label={reason}>
            {chip}
          </Tooltip>
        ) : (
          chip
        );
      })}
      {children}
    </div>
  );
}

/** In a list, an option that is expected to fail has its reason under it. */
export const OptionText = ({ label, reason }: Omit<Option<unknown>, 'value'>) => (
  <div>
    <span className={reason && 'muted'}>{label}</span>
    <p className="note">{reason}</p>
  </div>
);

export const MENU_PROPS = {
  position: 'bottom-start',
  shadow: 'md',
  withInitialFocusPlaceholder: false,
  classNames: { dropdown: 'menu' },
} satisfies MenuProps;

interface ChoiceMenuProps<Value> {
  label: string;
  /** Screen readers get this longer name. */
  name?: string;
  options: readonly Option<Value>[];
  onChange(value: Value): void;
}

/** Holds rare options behind one chip. */
export function ChoiceMenu<Value extends string | number>({
  label,
  name,
  options,
  onChange,
}: ChoiceMenuProps<Value>) {
  return (
    <Menu {...MENU_PROPS}>
      <Menu.Target>
        <Chip aria-label={name}>{label} ▾</Chip>
      </Menu.Target>
      <Menu.Dropdown>
        {options.map(({ value, ...text }) => (
          <Menu.Item key={value} onClick={() => onChange(value)}>
            <OptionText {...text} />
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export type TermName = Extract<TextKey, `term.${string}`> extends `term.${infer Name}` ? Name : never;

/** A technical term shows its definition on hover and on focus. */
export const Term = memo(function Term({ name, children }: { name: TermName; children: string }) {
  useLanguage();
  return (
    <Tooltip label={t(`term.${name}`)}>
      <button type="button" className="term" aria-description={t(`term.${name}`)}>
        {children}
      </button>
    </Tooltip>
  );
});
