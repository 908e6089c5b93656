import { readFileSync } from 'node:fs';

export const frozen = (name) => ({
  name,
  mimeType: '',
  buffer: readFileSync(new URL(`../../../packages/shared/test/frozen/${name}`, import.meta.url)),
});

export async function choose(app, button, file) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.click(button);
  await (await chooser).setFiles(file);
}

/** Drops a file on the page. */
export async function drop(page, { name, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    },
    [name, [...buffer]],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}
