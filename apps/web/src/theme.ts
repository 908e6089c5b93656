import { type CSSVariablesResolver, createTheme } from '@mantine/core';
import { useColorScheme } from '@mantine/hooks';
import { useAppState } from './state/use-app.ts';

export const SANS =
  "'Inter Variable', system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

export const theme = createTheme({
  fontFamily: SANS,
  fontFamilyMonospace: "ui-monospace, 'SF Mono', 'Cascadia Mono', Consolas, 'DejaVu Sans Mono', monospace",
  primaryColor: 'accent',
  primaryShade: 6,
  colors: {
    accent: [
      '#ebf1ff',
      '#d5e0fb',
      '#a9bff5',
      '#8fb0ff',
      '#8fb0ff',
      '#3b6ae0',
      '#2456d6',
      '#1d49bd',
      '#173ea3',
      '#10338a',
    ],
  },
  defaultRadius: 6,
  respectReducedMotion: true,
  components: {
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] } },
    Tooltip: {
      defaultProps: {
        multiline: true,
        maw: 300,
        withArrow: true,
        events: { hover: true, focus: true, touch: true },
      },
    },
  },
});

/** Mantine's own greys and reds are too faint to read. */
const OURS = {
  '--mantine-color-dimmed': 'var(--muted)',
  '--mantine-color-placeholder': 'var(--muted)',
  '--mantine-color-error': 'var(--bad)',
  '--mantine-color-text': 'var(--text)',
  '--mantine-color-body': 'var(--card)',
  '--mantine-color-default': 'var(--card)',
  '--mantine-color-default-border': 'var(--border)',
};
export const cssVariables: CSSVariablesResolver = () => ({ variables: {}, light: OURS, dark: OURS });

export function useScheme(): 'light' | 'dark' {
  const system = useColorScheme('light', { getInitialValueInEffect: false });
  return useAppState(({ preferences }) => preferences.scheme) ?? system;
}
