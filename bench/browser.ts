import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { chromium } from '@playwright/test';
import { WebSocket } from 'ws';
import { sandbox } from '../apps/agent/test/harness.ts';
import { findBrowser, launchOptions } from '../scripts/chromium.mjs';

/**
 * Opens `url` and returns the value of `script`. Playwright is not used, because it records every socket
 * frame, which makes sockets six times slower.
 */
export async function evaluateInChromium<Result>(url: string, script: string): Promise<Result> {
  const box = sandbox();
  const flags = [
    '--headless',
    '--disable-gpu',
    '--window-size=1440,1100',
    '--remote-debugging-port=0',
    `--user-data-dir=${box.folder}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const browser = spawn(findBrowser() ?? chromium.executablePath(), [...launchOptions.args, ...flags, url]);
  try {
    let port: string | undefined;
    for await (const [text] of on(browser.stderr, 'data')) {
      port = /ws:\/\/[\d.]+:(\d+)/.exec(text)?.[1];
      if (port) break;
    }
    // The wait lets the page load, including the scripts that it loads lazily.
    await new Promise((resume) => setTimeout(resume, 5000));
    const targets: { type: string; webSocketDebuggerUrl: string }[] = await (
      await fetch(`http://127.0.0.1:${port}/json`)
    ).json();
    const socket = new WebSocket(targets.find(({ type }) => type === 'page')?.webSocketDebuggerUrl ?? '');
    await once(socket, 'open');
    // tsx wraps named functions in __name.
    socket.send(
      JSON.stringify({
        id: 1,
        method: 'Runtime.evaluate',
        params: { expression: `var __name = (f) => f; ${script}`, awaitPromise: true, returnByValue: true },
      }),
    );
    const { result } = JSON.parse((await once(socket, 'message'))[0]);
    socket.close();
    if (result.exceptionDetails) throw new Error(result.exceptionDetails.exception.description);
    return result.result.value;
  } finally {
    browser.kill();
    await once(browser, 'close');
    box.remove();
  }
}
