import { homedir, hostname, userInfo } from 'node:os';
import { TOKEN_VARIABLE } from '../server/access.ts';

function readUserName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry.
    return process.env.USER;
  }
}

const escapeRegExp = (text: string): string => text.replace(/[^\w]/g, '\\$&');

/** Fields that only ever hold our own words, which a short name must not be cut out of. */
const UNREDACTED_KEYS = new Set([
  'key',
  'name',
  'state',
  'kind',
  'operator',
  'dtype',
  'product',
  'predicted',
  'id',
  'statusName',
]);

/** A copy without the token, the home folder, the user's name or the host's, in any string. */
export function redact<Data>(data: Data): Data {
  const secrets = [
    [process.env[TOKEN_VARIABLE], '<token>'],
    [homedir().length > 1 ? homedir() : undefined, '~'],
    [hostname(), '<host>'],
    [hostname().split('.')[0], '<host>'],
    [readUserName(), '<user>'],
  ].flatMap(([secret, mask]) =>
    secret
      ? [
          {
            pattern: new RegExp(`(?<![A-Za-z0-9])${escapeRegExp(secret)}(?![A-Za-z0-9])`, 'g'),
            mask: mask as string,
          },
        ]
      : [],
  );
  const clean = (text: string): string =>
    secrets.reduce((rest, { pattern, mask }) => rest.replace(pattern, mask), text);
  return JSON.parse(JSON.stringify(data), (key, value) =>
    typeof value === 'string' && !UNREDACTED_KEYS.has(key) ? clean(value) : value,
  );
}
