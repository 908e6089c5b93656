import { MantineProvider } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { DropAndPaste } from './components/drop-and-paste.tsx';
import { FileQuestion } from './components/file-question.tsx';
import { Notices } from './components/notices.tsx';
import { useApp, useAppState, useLanguage } from './state/use-app.ts';
import { cssVariables, theme, useScheme } from './theme.ts';
import { DropForExplore, VIEWS_WITH_DROP } from './views/drop-for-explore.tsx';
import { Header } from './views/header/header.tsx';
import { ViewsOfTab } from './views/header/tabs.tsx';
import { ShownView } from './views/views.tsx';

export function Root() {
  // A change of language draws everything below again, which translates it again.
  useLanguage();
  const { undo, redo } = useApp();
  const view = useAppState(({ page }) => page.view);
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
        <ViewsOfTab />
        <ShownView view={view} />
      </main>
      {view === 'explore' && <DropAndPaste />}
      {!VIEWS_WITH_DROP.includes(view) && <DropForExplore />}
      <FileQuestion />
    </MantineProvider>
  );
}
