import { type Phrase, phrase } from '../messages/phrase.ts';
import type { Headline } from './headline.ts';

// The page's first paint prints headlines. It imports this file, because writing one needs the whole reference.

type Translate = (text: Phrase) => string;
const inEnglish: Translate = ({ text }) => text;

export const printTitle = ({ title }: Headline, translate = inEnglish): string =>
  title.map(translate).join(translate(phrase('headline.comma')));

export const printDetails = ({ details }: Headline, translate = inEnglish): string =>
  details.map(translate).join(translate(phrase('headline.space')));

/** Prints the title and the details as one paragraph. */
export function printHeadline(headline: Headline, translate = inEnglish): string {
  const parts = [
    printTitle(headline, translate),
    translate(phrase('headline.stop')),
    printDetails(headline, translate),
  ];
  return parts.join('').trimEnd();
}

export const asSentence = ({ key, params }: Phrase): Phrase =>
  phrase('headline.sentence', { ...params, clause: key });
