import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { t } from '../../locales/i18n.ts';
import type { Talk } from '../../state/formats/talk.ts';
import style from './slides.css?inline';
import { SLIDES } from './slides.tsx';
import { nameTalkSubject } from './subject.ts';

/** Writes the slides as one HTML file that loads nothing. */
export function writeHtmlReport(talk: Talk): Blob {
  const title = t('talk.title', { operator: nameTalkSubject(talk), product: talk.origin.product });
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = document.documentElement.lang;
  page.head.insertAdjacentHTML(
    'afterbegin',
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  page.head.append(Object.assign(page.createElement('style'), { textContent: style }));
  const holder = page.body.appendChild(Object.assign(page.createElement('main'), { className: 'report' }));
  const root = createRoot(holder);
  const slides = SLIDES.map((Slide, number) => ({ Slide, number })).map(({ Slide, number }) => (
    <Slide key={number} talk={talk} />
  ));
  flushSync(() => root.render([<h1 key="title">{title}</h1>, ...slides]));
  const html = page.documentElement.outerHTML;
  root.unmount();
  return new Blob([`<!doctype html>\n${html}\n`], { type: 'text/html' });
}
