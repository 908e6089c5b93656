import Markdown, { type Components, type Options } from 'react-markdown';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';
import { escapeStartOfBlock } from '../../state/lessons/markdown.ts';

/** A single ~ stays as it is, since people write it for "about" and for a range. */
const PLUGINS: Options['remarkPlugins'] = [[remarkGfm, { singleTilde: false }], remarkCjkFriendly];

/** Anyone can write a lesson. The library shows HTML as text, and empties an address that could run code. */
const BLOCKS: Components = {
  a: ({ href, children }) =>
    href ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  // The page loads nothing from another host.
  img: ({ alt }) => alt,
  // The lesson's title is the heading above these.
  h1: 'h3',
  h2: 'h3',
  table: ({ children }) => <table className="table">{children}</table>,
};
const INLINE: Components = { ...BLOCKS, p: 'span' };

/** Shows a text in Markdown. */
export const Prose = ({ children, className = '' }: { children: string; className?: string }) => (
  <div className={`prose ${className}`}>
    <Markdown remarkPlugins={PLUGINS} components={BLOCKS}>
      {children}
    </Markdown>
  </div>
);

/** A guess such as "- 1" or "> 5" is no list and no quotation, so its first sign is escaped. */
export const InlineProse = ({ children }: { children: string }) => (
  <Markdown remarkPlugins={PLUGINS} components={INLINE}>
    {escapeStartOfBlock(children.trim().replace(/^>/, '\\>'))}
  </Markdown>
);
