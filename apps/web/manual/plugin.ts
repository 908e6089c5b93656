import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { imageSlot, renderPage } from './render.ts';

const DOCS = normalizePath(fileURLToPath(new URL('../../../docs', import.meta.url)));

/** Turns each page under `@docs` into a module with its HTML, so that the page needs no Markdown parser. */
export const manual: Plugin = {
  name: 'manual',
  config: () => ({ resolve: { alias: { '@docs': DOCS } } }),
  transform(markdown, id) {
    if (!id.startsWith(DOCS) || !id.endsWith('.md')) return undefined;
    const { html, headings, images } = renderPage(posix.relative(DOCS, id), markdown);
    const imports = images.map((path, i) => `import image${i} from ${JSON.stringify(`./${path}`)};`);
    const fills = images.map((_, i) => `.replace(${JSON.stringify(imageSlot(i))}, image${i})`);
    const page = `{ html: ${JSON.stringify(html)}${fills.join('')}, headings: ${JSON.stringify(headings)} }`;
    return { code: [...imports, `export default ${page};`].join('\n'), map: null, moduleType: 'js' };
  },
};
