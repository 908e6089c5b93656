import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { escapeMarkdown } from '../../state/lessons/markdown.ts';
import { InlineProse, Prose } from './prose.tsx';

const render = (text, component = Prose) => renderToStaticMarkup(createElement(component, null, text));

test.each([
  ['**range** and `x * y`', '<p><strong>range</strong> and <code>x * y</code></p>'],
  ['这是**相消。**所以', '<strong>相消。</strong>'],
  ['from 3~4 to 5~6', '<p>from 3~4 to 5~6</p>'],
  ['| a |\n|---|\n| b |', '<td>b</td>'],
  [
    '[paper](https://example.org/p)',
    '<a href="https://example.org/p" target="_blank" rel="noreferrer">paper</a>',
  ],
  ['<img src=x onerror=alert(1)> <b>a</b>', '&lt;img src=x onerror=alert(1)&gt; &lt;b&gt;a&lt;/b&gt;'],
  ['<script>alert(1)</script>', '&lt;script&gt;alert(1)&lt;/script&gt;'],
  ['[click](javascript:alert(1))', '<p>click</p>'],
  ['![a cat](https://example.org/cat.png)', '<p>a cat</p>'],
])('%s is shown as %s', (markdown, html) => {
  expect(render(markdown)).toContain(html);
});

test.each(['- 1', '+ Inf', '1.', '2048.', '# of terms', '> 5'])('the guess %s stays as it is', (guess) => {
  expect(render(guess, InlineProse)).toBe(`<span>${guess.replace('>', '&gt;')}</span>`);
});

test('a plain text of an older lesson keeps every character, and gains no markup', () => {
  const pieces = [
    ...'*_`#>-+=|:~[]()<&\\!.',
    '\n',
    '\n',
    ' ',
    '    ',
    '1',
    'x',
    '数',
    '---',
    'amp;',
    '{{output 1}}',
  ];
  const squeeze = (text) => text.replace(/\s/g, '');
  const escapeHtml = (text) => renderToStaticMarkup(text);
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }), (plain) => {
      const shown = render(escapeMarkdown(plain)).replace(/<div.*?>|<\/div>|<\/?p>/g, '');
      expect(squeeze(shown)).toBe(squeeze(escapeHtml(plain)));
    }),
    { numRuns: 500 },
  );
});
