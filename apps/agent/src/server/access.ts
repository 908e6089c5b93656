import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

export const TOKEN_VARIABLE = 'ACLNN_PLAYGROUND_TOKEN';

export interface AccessRules {
  token: string;
  /** The origins have the form of `URL.origin`. */
  allowedOrigins: readonly string[];
  /** The hosts have the form of `URL.hostname`. */
  allowedHosts: readonly string[];
}

export interface Refusal {
  status: 401 | 403;
  message: string;
}

const parseUrl = (url: string): URL | undefined => (URL.canParse(url) ? new URL(url) : undefined);

export function isLoopback(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1\]?)$/.test(hostname);
}

function hostOf({ headers }: IncomingMessage): URL | undefined {
  return /^[\w.:[\]-]+$/.test(headers.host ?? '') ? parseUrl(`http://${headers.host}`) : undefined;
}

/**
 * A hostile page can point its own DNS name at this machine (DNS rebinding). It cannot do that with an IP
 * address, so every IP address is allowed.
 */
export function checkHostHeader(
  request: IncomingMessage,
  { allowedHosts }: AccessRules,
): Refusal | undefined {
  const name = hostOf(request)?.hostname ?? '';
  if (isLoopback(name) || isIP(name.replace(/^\[|\]$/g, '')) || allowedHosts.includes(name)) return undefined;
  return { status: 403, message: 'This host name is not allowed. Start the agent with --allow-host NAME.' };
}

/**
 * Any web page can open a socket to localhost, and only the Origin header shows which page did. Programs
 * other than browsers send no Origin.
 */
function checkOrigin(request: IncomingMessage, { allowedOrigins }: AccessRules): Refusal | undefined {
  if (request.headers.origin === undefined) return undefined;
  const origin = parseUrl(request.headers.origin);
  const host = hostOf(request);
  if (origin && host && /^https?:$/.test(origin.protocol)) {
    const bothLoopback =
      isLoopback(origin.hostname) && isLoopback(host.hostname) && origin.port === host.port;
    if (origin.host === host.host || bothLoopback || allowedOrigins.includes(origin.origin)) return undefined;
  }
  return { status: 403, message: 'This origin is not allowed. Start the agent with --allow-origin ORIGIN.' };
}

/** Compares digests, which all have the same length, so that the time taken does not reveal the token's length. */
function checkToken(request: IncomingMessage, { token }: AccessRules): Refusal | undefined {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  const given = parseUrl(`http://agent${request.url}`)?.searchParams.get('token');
  if (given && timingSafeEqual(digest(given), digest(token))) return undefined;
  return { status: 401, message: 'The token is missing or wrong. Use the link that the agent printed.' };
}

export function checkSocket(request: IncomingMessage, rules: AccessRules): Refusal | undefined {
  return checkHostHeader(request, rules) ?? checkOrigin(request, rules) ?? checkToken(request, rules);
}
