import { phraseOf } from '@aclnn-playground/shared/messages/phrase';
import { Client } from '@aclnn-playground/shared/protocol/client';
import { createPhrase } from '../locales/i18n.ts';
import type { LinkState, OpenLink } from './link.ts';

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
/** The agent logs each refusal, so a refused link asks less often. */
const LAST_REFUSED_RETRY_MS = 30_000;
const HANDSHAKE_MS = 5000;
/** The agent counts as gone after this many heartbeats without an answer. */
const MISSED_BEATS = 3;

/** A browser hides why a socket failed, so this asks the same address with a plain request. */
async function askWhyRefused(url: URL): Promise<LinkState> {
  const response = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(HANDSHAKE_MS) }).catch(
    () => undefined,
  );
  if (!response || response.status === 426 || response.status >= 500) return { state: 'offline' };
  if (!response.headers.has('aclnn-playground')) return { state: 'absent' };
  if (response.status === 401)
    return { state: 'refused', about: 'token', reason: createPhrase('connection.wrongToken') };
  return {
    state: 'refused',
    about: 'origin',
    reason: createPhrase('connection.wrongOrigin', { origin: location.origin }),
  };
}

/** Returns the longest pause between attempts, or undefined where only a new page or agent can help. */
function longestPause(state: LinkState): number | undefined {
  if (state.state === 'offline') return LAST_RETRY_MS;
  return state.state === 'refused' && state.about !== 'protocol' ? LAST_REFUSED_RETRY_MS : undefined;
}

export const openSocketLink: OpenLink = (address, token, onChange) => {
  const url = new URL(`ws?token=${encodeURIComponent(token)}`, address);
  let retryMs = FIRST_RETRY_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  let hangUp = (): void => {};

  function reportAndRetry(state: LinkState): void {
    if (stopped) return;
    onChange(state);
    const longest = longestPause(state);
    // The listener may have closed the link.
    if (stopped || longest === undefined) return;
    timer = setTimeout(connect, Math.min(retryMs, longest));
    retryMs = Math.min(2 * retryMs, longest);
  }

  function connect(): void {
    const socket = new WebSocket(url.href.replace(/^http/, 'ws'));
    socket.binaryType = 'arraybuffer';
    let client: Client | undefined;
    let welcomed = false;
    let missed = 0;
    let unsent = 0;

    // The events of a replaced socket must not change the state of the next one.
    hangUp = () => {
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      client?.close();
    };
    const onLost = async (): Promise<void> => {
      hangUp();
      reportAndRetry(welcomed ? { state: 'offline' } : await askWhyRefused(url));
    };
    timer = setTimeout(onLost, HANDSHAKE_MS);

    function sendHeartbeat(everyMs: number): void {
      // On a slow line a ping waits behind an upload. An upload that advances shows that the agent is alive.
      if (socket.bufferedAmount < unsent) missed = 0;
      if (++missed > MISSED_BEATS) return void onLost();
      unsent = socket.bufferedAmount;
      client?.ping();
      timer = setTimeout(() => sendHeartbeat(everyMs), everyMs);
    }

    socket.onopen = () => {
      const opened: Client = new Client(
        async (frame) => socket.send(frame as string | Uint8Array<ArrayBuffer>),
        (inventory, heartbeatMs) => {
          clearTimeout(timer);
          welcomed = true;
          retryMs = FIRST_RETRY_MS;
          onChange({ state: 'online', client: opened, inventory });
          if (heartbeatMs) sendHeartbeat(heartbeatMs);
        },
      );
      client = opened;
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      missed = 0;
      try {
        client?.receive(typeof data === 'string' ? data : new Uint8Array(data));
      } catch (error) {
        hangUp();
        reportAndRetry({ state: 'refused', about: 'protocol', reason: phraseOf(error) });
      }
    };
    socket.onclose = onLost;
  }

  onChange({ state: 'connecting' });
  connect();
  return () => {
    stopped = true;
    hangUp();
  };
};
