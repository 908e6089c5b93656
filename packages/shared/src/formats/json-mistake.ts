import type * as z from 'zod';
import { excerpt, type MessageKey, type Params, type Phrase } from '../messages/phrase.ts';

// zod explains in English and in a programmer's words. These messages can be shown in the user's language.

type Issue = z.core.$ZodIssue;

/** A longer list of allowed values would hide the rest of the message. */
const MAX_LISTED = 20;
const KINDS = ['string', 'number', 'int', 'boolean', 'array'] as const;

type NameOf<Key> = Key extends `mistake.${infer Name}` ? Name : never;
export type MistakeName = NameOf<MessageKey>;

const because = (name: MistakeName, params: Params = {}): Params => ({
  ...params,
  reason: `mistake.${name}`,
});
const print = (value: unknown): string => excerpt(JSON.stringify(value));

/** A schema's own check can give its reason in the issue's parameters, as a phrase or by a mistake's name. */
function explainCheck({ params: given = {}, message }: z.core.$ZodIssueCustom): Params {
  const { phrase, name, params }: { phrase?: Phrase; name?: MistakeName; params?: Params } = given;
  if (phrase) return { ...phrase.params, reason: phrase.key };
  return name ? because(name, params) : because('other', { detail: message });
}

function explain(issue: Issue): Params {
  if (issue.code === 'custom') return explainCheck(issue);
  if (issue.input === undefined) return because('missing');
  const given = print(issue.input);
  switch (issue.code) {
    case 'unrecognized_keys':
      return because('unknownKey', { given: print(issue.keys[0]) });
    case 'invalid_type':
      return because(`kind.${KINDS.find((kind) => kind === issue.expected) ?? 'object'}`, { given });
    case 'invalid_value':
      return issue.values.length > MAX_LISTED
        ? because('unknownValue', { given })
        : because('oneOf', { given, allowed: issue.values.map(print).join(', ') });
    case 'too_big':
      return because(`most.${kindOfLimit(issue)}`, { limit: String(issue.maximum) });
    case 'too_small':
      return because(`least.${kindOfLimit(issue)}`, { limit: String(issue.minimum) });
    default:
      return because('unknownValue', { given });
  }
}

const kindOfLimit = ({ origin }: { origin: string }): 'string' | 'array' | 'number' =>
  origin === 'string' || origin === 'array' ? origin : 'number';

/** Where a value has several forms, the user probably meant the one with the fewest mistakes inside it. */
function narrow(issues: readonly Issue[]): Issue {
  // A misspelt key also leaves the right one missing, and the spelling is the cause.
  const [first] = issues;
  const parent = first.path.slice(0, -1).join();
  const issue =
    issues.find(({ code, path }) => code === 'unrecognized_keys' && path.join() === parent) ?? first;
  if (issue.code !== 'invalid_union') return issue;
  const [nearest] = issue.errors
    .filter(([{ code, path }]) => path.length > 0 || code === 'unrecognized_keys')
    .sort((a, b) => a.length - b.length);
  if (!nearest) return issue;
  const inner = narrow(nearest);
  return { ...inner, path: [...issue.path, ...inner.path] };
}

/**
 * Gives the first mistake of a parse that was made with `reportInput`. A message shows it with `$t({{reason}})`
 * and these parameters.
 */
export function findMistake({ issues }: z.ZodError): { path: PropertyKey[]; params: Params } {
  const issue = narrow(issues);
  return { path: issue.path, params: explain(issue) };
}
