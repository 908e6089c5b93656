import { type Phrase, phrase } from '../messages/phrase.ts';
import type { Headline } from './headline.ts';

// The page's first paint prints headlines. It imports this file, because writing one needs the whole reference.

type Translate = (text: Phrase) => string;
const inEnglish: Translate = ({ text }) => text;

export const printTitle = ({ title }: Headline, translate = inEnglish): string =>
  title.map(translate).join(translate(phrase('headline.comma')));

export const printDetails = ({ details }: Pick<Headline, 'details'>, translate = inEnglish): string =>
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

/** Joins sentences for the command line and for reports, which are in English. */
export const joinSentences = (sentences: Phrase[]): Phrase =>
  sentences.length === 1 ? sentences[0] : { key: '', params: {}, text: printDetails({ details: sentences }) };
