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
