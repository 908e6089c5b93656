import { MantineProvider } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { FileQuestion } from './components/file-question.tsx';
import { Header } from './components/header.tsx';
import { Intake } from './components/intake.tsx';
import { Notices } from './components/notices.tsx';
import { redo, undo } from './state/experiment.ts';
import { cssVariables, theme, useScheme } from './theme.ts';
import { Explore } from './views/explore/explore.tsx';

export function App() {
  useHotkeys([
    ['mod+Z', undo],
    ['mod+shift+Z', redo],
    ['mod+Y', redo],
  ]);
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme={useScheme()}>
      <Header />
      <main>
        <Notices />
        <Explore />
      </main>
      <Intake />
      <FileQuestion />
    </MantineProvider>
  );
}
