import { fromFile } from '@aclnn-playground/shared/formats/byte-source';
import { nameFile, nameOrigins } from '@aclnn-playground/shared/formats/file-name';
import { readJsonFile } from '@aclnn-playground/shared/formats/json-file';
import { Fragment } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { download } from '../../components/download.ts';
import { t } from '../../locales/i18n.ts';
import { markRecorded, type StoredTalk, TALK_FORMAT, TALK_VERSION } from '../../state/formats/talk.ts';
import { type Talk, talkSchema } from '../../state/formats/talk-versions.ts';
import { nameDevice, nameUsualTitle } from './names.ts';
import modelStyle from './slides/model.css?inline';
import style from './slides/slides.css?inline';
import { drawSlide } from './slides/slides.tsx';

const MAX_TITLE_IN_NAME = 40;

/** Without a title, a file is named for its computation, whose curve and speed are those of float32. */
function nameTalkFile({ title, origin, figures: { computation } }: Talk, ending: string): string {
  const source = { product: origin.product, origin };
  const words = title.match(/[\p{L}\p{N}]+/gu);
  if (!words && computation) return nameFile([{ ...computation, dtype: 'float32', ...source }], ending);
  const stem = [...(words?.join('_') ?? '')].slice(0, MAX_TITLE_IN_NAME).join('');
  return [stem, nameOrigins([source])].filter(Boolean).join('-') + ending;
}

const stamp = <Given extends StoredTalk>(talk: Given): Given => markRecorded(talk, new Date().toISOString());

export async function readTalkFile(file: File): Promise<StoredTalk> {
  const saved = await readJsonFile(fromFile(file), TALK_FORMAT, TALK_VERSION, talkSchema);
  // No figure in a file was measured just now, even if the file gives no date.
  return markRecorded(saved, '?');
}

/** A talk that was `opened` is saved in the version that it came in. */
export function saveTalk(talk: Talk, opened?: StoredTalk): void {
  download(new Blob([JSON.stringify(stamp(opened ?? talk))]), nameTalkFile(talk, '-talk.json'));
}

/** Writes the slides as one HTML file that loads nothing. */
function writeReport(talk: Talk): string {
  // Whatever the presenter calls it, a report's title says what it ran on.
  const own = talk.title.trim();
  const title = own ? t('talk.ownTitle', { title: own, device: nameDevice(talk) }) : nameUsualTitle(talk);
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = document.documentElement.lang;
  page.head.insertAdjacentHTML(
    'afterbegin',
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  page.head.append(Object.assign(page.createElement('style'), { textContent: style + modelStyle }));
  const holder = page.body.appendChild(Object.assign(page.createElement('main'), { className: 'report' }));
  const root = createRoot(holder);
  const slides = talk.slides.map((name) => <Fragment key={name}>{drawSlide(name, talk)}</Fragment>);
  flushSync(() => root.render([<h1 key="title">{title}</h1>, ...slides]));
  const html = page.documentElement.outerHTML;
  root.unmount();
  return `<!doctype html>\n${html}\n`;
}

export function saveReport(talk: Talk): void {
  download(new Blob([writeReport(stamp(talk))], { type: 'text/html' }), nameTalkFile(talk, '-report.html'));
}
