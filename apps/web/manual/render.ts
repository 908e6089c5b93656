import { posix } from 'node:path';
import Slugger from 'github-slugger';
import { Marked, type Tokens } from 'marked';
import { printAddress } from '../src/state/address.ts';

export interface Heading {
  depth: number;
  text: string;
  /** The slug is the one that GitHub gives, so a link works in both places. */
  slug: string;
}

/** A link leads to a file, named from `docs/`, and perhaps to a heading in it. */
export interface Link {
  file: string;
  slug?: string;
}

export interface Rendered {
  html: string;
  headings: Heading[];
  /** These are the links and images that stay within the repository. */
  links: Link[];
  /** The HTML names each image by `imageSlot` of its index. */
  images: string[];
  code: string[];
}

export const imageSlot = (index: number): string => `\0${index}\0`;

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const hasScheme = (href: string): boolean => /^[a-z]+:/i.test(href);

/** Renders a page of the manual. `file` is its path from `docs/`. */
export function renderPage(file: string, markdown: string): Rendered {
  const found: Omit<Rendered, 'html'> = { headings: [], links: [], images: [], code: [] };
  const slugger = new Slugger();

  function follow(href: string): Link {
    const [path, slug] = decodeURI(href).split('#');
    const link = { file: path ? posix.join(posix.dirname(file), path) : file, slug };
    found.links.push(link);
    return link;
  }

  const marked = new Marked({
    renderer: {
      heading({ tokens, depth }: Tokens.Heading) {
        const text = this.parser.parseInline(tokens, this.parser.textRenderer);
        found.headings.push({ depth, text, slug: slugger.slug(text) });
        // The page's header has the only h1.
        return `<h${depth + 1} tabindex="-1">${this.parser.parseInline(tokens)}</h${depth + 1}>`;
      },
      link({ href, tokens }: Tokens.Link) {
        const label = this.parser.parseInline(tokens);
        if (hasScheme(href))
          return `<a href="${escapeHtml(href)}" target="_blank" rel="noreferrer">${label}</a>`;
        const link = follow(href);
        // The rest of the repository is not served with the page.
        if (link.file.startsWith('../') || !link.file.endsWith('.md')) return label;
        const page = { view: 'help', topic: posix.basename(link.file, '.md'), section: link.slug } as const;
        return `<a href="#${escapeHtml(printAddress({ page, target: 0 }))}">${label}</a>`;
      },
      image({ href, text }: Tokens.Image) {
        // The page loads nothing from another host.
        if (hasScheme(href)) return escapeHtml(text);
        follow(href);
        return `<img src="${imageSlot(found.images.push(href) - 1)}" alt="${escapeHtml(text)}">`;
      },
      code({ text }: Tokens.Code) {
        found.code.push(text);
        return `<pre tabindex="0"><code>${escapeHtml(text)}</code></pre>`;
      },
      html: ({ text }: Tokens.HTML | Tokens.Tag) => escapeHtml(text),
    },
  });
  // A wide table scrolls, so the keyboard must reach it.
  const html = marked.parse(markdown, { async: false }).replaceAll('<table>', '<table tabindex="0">');
  return { html, ...found };
}
