import './no-eval.ts';
import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/tables.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Root } from './app.tsx';
import { keepPressesOnButtons } from './browser/keep-presses.ts';
import { createBrowserPorts } from './browser/ports.ts';
import { preload } from './preload.ts';
import { createApp } from './state/app.ts';
import { AppContext } from './state/use-app.ts';

keepPressesOnButtons();
const ports = createBrowserPorts();
const app = createApp(ports);
await app.start();
requestAnimationFrame(() => setTimeout(() => preload(ports.connections)));
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <AppContext value={app}>
      <Root />
    </AppContext>
  </StrictMode>,
);
