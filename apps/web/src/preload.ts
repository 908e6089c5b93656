import { loadConnectionsDialog } from './components/connections.tsx';
import { loadFileDialog } from './components/file-question.tsx';
import { loadRareControls } from './components/use-rare-controls.ts';
import { fetchChinese } from './locales/i18n.ts';
import { loadHeatMaps, loadPlotly } from './plots/plot.tsx';
import { loadFormulaTools } from './state/load-formula-tools.ts';
import type { Connections } from './state/ports.ts';
import { loadGridTab } from './views/explore/tensor/tensor-card.tsx';
import { loadCodeDialog, loadPictures } from './views/header/export-menu.tsx';
import { loadLessonSharing } from './views/header/share.tsx';
import { loadKeptDialog } from './views/kept/kept-button.tsx';
import { loadImportDialog } from './views/pickers/target-pickers.tsx';
import { LAZY_VIEWS } from './views/views.tsx';

const PRELOAD_AFTER_MS = 1500;

/**
 * Fetches the rest of the page after its first paint, since the agent that serves it may go away.
 * Whatever fails here fails again, with a message, where it is needed.
 */
export async function preload(connections: Connections): Promise<void> {
  await Promise.allSettled([loadPlotly(), loadRareControls(), loadGridTab(), loadConnectionsDialog()]);
  setTimeout(() => {
    connections.browserSimulators();
    void Promise.allSettled(
      [
        ...Object.values(LAZY_VIEWS),
        fetchChinese,
        loadPictures,
        loadHeatMaps,
        loadKeptDialog,
        loadFileDialog,
        loadCodeDialog,
        loadImportDialog,
        loadFormulaTools,
        loadLessonSharing,
      ].map((load) => load()),
    );
  }, PRELOAD_AFTER_MS);
}
