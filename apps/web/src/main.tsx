import './no-eval.ts';
import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/sheets.css';
import './styles/teaching.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { preload } from './preload.ts';
import { start } from './state/start.ts';

await start();
requestAnimationFrame(() => setTimeout(preload));
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
