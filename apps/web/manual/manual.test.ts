import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { PAGE_ABOUT_VIEW } from '../src/views/header/help-topics.ts';
import { imageSlot, renderPage } from './render.ts';

const DOCS = new URL('../../../docs/', import.meta.url);
const files = readdirSync(DOCS, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => file.replaceAll('\\', '/'));
const pages = new Map(
  files.map((file) => [file, renderPage(file, readFileSync(new URL(file, DOCS), 'utf8'))]),
);

function isBroken({ file, slug }) {
  if (!existsSync(new URL(file, DOCS))) return true;
  if (!slug) return false;
  const { headings } = renderPage(file, readFileSync(new URL(file, DOCS), 'utf8'));
  return !headings.some((heading) => heading.slug === slug);
}

test.each(files)('%s has a title, and each of its links leads somewhere', (file) => {
  const { headings, links } = pages.get(file);
  expect(headings[0].depth).toBe(1);
  expect(links.filter(isBroken)).toEqual([]);
});

test('Help has a page for each view', () => {
  const links = Object.values(PAGE_ABOUT_VIEW).map(({ topic, section }) => ({
    file: `${topic}.md`,
    slug: section,
  }));
  expect(links.filter(isBroken)).toEqual([]);
});

test('each translation has the headings and the code blocks of its original', () => {
  const outlineOf = ({ headings, code }) => ({
    depths: headings.map(({ depth }) => depth),
    code,
  });
  for (const file of files.filter((name) => name.startsWith('zh-CN/')))
    expect(outlineOf(pages.get(file)), file).toEqual(outlineOf(pages.get(posix.basename(file))));
});

test('links become addresses of Help, and markup stays text', () => {
  const { html, headings, images } = renderPage(
    'zh-CN/a.md',
    [
      '# The `--got` flag, again',
      '[b](../b.md#two-words) [here](#标题) [code](../../apps/x.ts) [out](https://example.org/?a&b)',
      '![A "plot"](../images/p.png) ![far](https://example.org/p.png) <b onclick="x()">',
    ].join('\n\n'),
  );
  expect(headings).toEqual([{ depth: 1, text: 'The --got flag, again', slug: 'the---got-flag-again' }]);
  expect(images).toEqual(['../images/p.png']);
  expect(html.replaceAll('&#38;', '&').split('\n')).toEqual([
    '<h2 tabindex="-1">The <code>--got</code> flag, again</h2><p>' +
      '<a href="#view=help&topic=b&section=two-words">b</a> ' +
      '<a href="#view=help&topic=a&section=%E6%A0%87%E9%A2%98">here</a> code ' +
      '<a href="https://example.org/?a&b" target="_blank" rel="noreferrer">out</a></p>',
    `<p><img src="${imageSlot(0)}" alt="A &#34;plot&#34;"> far &#60;b onclick=&#34;x()&#34;&#62;</p>`,
    '',
  ]);
});
