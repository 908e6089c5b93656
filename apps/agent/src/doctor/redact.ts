import { homedir, hostname, userInfo } from 'node:os';
import { TOKEN_VARIABLE } from '../server/access.ts';

function readUserName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry in the user database.
    return process.env.USER;
  }
}

const escapeRegExp = (text: string): string => text.replace(/[^\w]/g, '\\$&');

/** These fields hold only the project's own words. Masking a short user name or host name could damage them. */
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

/** Returns a copy whose strings have masks instead of the token, the home folder, the user name and the host name. */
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
