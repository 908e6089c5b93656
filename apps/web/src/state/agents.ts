import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import type { Client } from '@aclnn-playground/shared/protocol/client';
import { hostName, type LinkState } from '../connection/link.ts';
import { isSimulated, npuAt, npusOf, type Place } from '../connection/places.ts';
import { createPhrase } from '../locales/i18n.ts';
import { type AppState, type AppStore, until } from './app-state.ts';
import { namingHost } from './name-host.ts';
import type { Connections } from './ports.ts';
import type { ChangePreferences } from './preferences.ts';
import { without } from './without.ts';

/** A link reports each failed attempt, and most of them say nothing new. */
function isRepeat(before: LinkState | undefined, now: LinkState): boolean {
  if (before?.state === 'refused' && now.state === 'refused') return before.about === now.about;
  return before?.state === 'offline' && now.state === 'offline';
}

export function createAgents(
  store: AppStore,
  connections: Connections,
  changePreferences: ChangePreferences,
) {
  const { home } = connections;
  const opened = new Map<string, { token: string; close(): void }>();

  const setLinks = (links: AppState['links']): void => store.setState({ links, npus: npusOf(links, home) });

  function onLinkChange(address: string, link: LinkState): void {
    const { links } = store.getState();
    if (link.state === 'online') {
      link.client.onActivity = (now) =>
        store.setState(({ activity }) => ({ activity: { ...activity, [address]: now } }));
    }
    if (!isRepeat(links[address], link)) setLinks({ ...links, [address]: link });
  }

  function open(address: string, token: string): void {
    opened.get(address)?.close();
    // Opening reports a state at once, and the store's listeners must then see the new token.
    const entry = { token, close: () => {} };
    opened.set(address, entry);
    entry.close = connections.openLink(address, token, (link) => onLinkChange(address, link));
  }

  function connectAgent(address: string, token: string): void {
    open(address, token);
    changePreferences(({ tokens }) => ({ tokens: { ...tokens, [address]: token } }));
  }

  function forgetAgent(address: string): void {
    opened.get(address)?.close();
    opened.delete(address);
    changePreferences(({ tokens }) => ({ tokens: without(tokens, address) }));
    setLinks(without(store.getState().links, address));
  }

  const isDown = (address: string): boolean =>
    !['online', 'connecting'].includes(store.getState().links[address].state);

  /** Tries at once to reach each agent that is offline or has refused. */
  function reconnect(): void {
    for (const [address, { token }] of [...opened]) if (isDown(address)) open(address, token);
  }

  /** Another tab may have stored the token that this one lacks. */
  function takeNewTokens(): void {
    const { tokens } = store.getState().preferences;
    for (const [address, { token }] of [...opened]) {
      const stored = tokens[address] ?? token;
      if (stored !== token && isDown(address)) open(address, stored);
    }
  }

  function ownNameAt(address: string): string | undefined {
    const link: LinkState | undefined = store.getState().links[address];
    return link?.state === 'online' ? link.inventory.host : undefined;
  }

  /** Names a host as its agent does. The address stands in if the agent is too old for that, or is away. */
  function hostAt(address: string): string {
    // A link can give any text as an address.
    if (!URL.canParse(address)) return '?';
    // The rest of an address can hold a password.
    const { host, port } = new URL(address);
    const name = ownNameAt(address);
    if (!name) return host;
    const isShared = [...opened.keys()].some((other) => other !== address && ownNameAt(other) === name);
    return isShared && port ? `${name}:${port}` : name;
  }

  /** Gives what is known of a device before it has answered. */
  function originAt(place: Place): Origin {
    const { device, product } = place;
    const address = place.agent ?? home;
    const { links, npus } = store.getState();
    if (!isSimulated(place))
      return { kind: npuAt(npus, place)?.info.kind ?? 'npu', device, product, host: hostAt(address) };
    const host = links[address]?.state === 'online' ? hostAt(address) : undefined;
    return { kind: 'simulated', device, product, host };
  }

  /** A simulated target runs in the browser while its agent is away. An NPU's target never runs anywhere else. */
  async function clientFor(place: Place): Promise<Client> {
    const { device, product } = place;
    const address = place.agent ?? home;
    const { links } = await until(store, (state) => state.links[address]?.state !== 'connecting');
    const link: LinkState | undefined = links[address];
    if (link?.state !== 'online') {
      if (isSimulated(place)) return connections.browserSimulators();
      throw new DeviceError(
        failure('offline', createPhrase('connection.needsAgent', { device, host: hostName(address) })),
      );
    }
    // A link from another host names that host's npu:0, which can be another product.
    const here = link.inventory.devices.find(({ id }) => id === device)?.product;
    if (here && product !== 'unknown' && here !== product)
      throw new DeviceError(
        failure('offline', createPhrase('connection.otherProduct', { device, here, wanted: product })),
      );
    return namingHost(link.client, hostAt(address));
  }

  /** Connects to every known agent. Returns what closes all the links. */
  function start(): () => void {
    const tokens = { [home]: '', ...store.getState().preferences.tokens };
    for (const [address, token] of Object.entries(tokens)) if (!opened.has(address)) open(address, token);
    const unsubscribe = store.subscribe(takeNewTokens);
    return () => {
      unsubscribe();
      for (const { close } of opened.values()) close();
    };
  }

  return { start, connectAgent, forgetAgent, reconnect, originAt, clientFor };
}
