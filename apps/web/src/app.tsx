import { MantineProvider } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { FileQuestion } from './components/file-question.tsx';
import { Header } from './components/header.tsx';
import { Intake } from './components/intake.tsx';
import { Notices } from './components/notices.tsx';
import { useLanguage } from './locales/i18n.ts';
import { redo, undo } from './state/experiment.ts';
import { useView } from './state/view.ts';
import { cssVariables, theme, useScheme } from './theme.ts';
import { ShownView } from './views/views.tsx';

export function App() {
  // Everything below is drawn again, and so translated again.
  useLanguage();
  const { view } = useView();
  useHotkeys([
    ['mod+Z', undo],
    ['mod+shift+Z', redo],
    ['mod+Y', redo],
  ]);
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme={useScheme()}>
      {view !== 'present' && <Header />}
      <main>
        <Notices />
        <ShownView view={view} />
      </main>
      {(view === 'explore' || view === 'lessons') && <Intake />}
      <FileQuestion />
    </MantineProvider>
  );
}
