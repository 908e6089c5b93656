import type { Activity } from '@aclnn-playground/shared/catalog/devices';
import { create } from 'zustand';
import { usePreferences } from '../state/preferences.ts';
import type { LinkState } from './link.ts';
import { openSocketLink } from './socket-link.ts';

/** The address of the agent that served this page, if one did. */
export const HOME = new URL('.', location.href).href;

/** By address. */
export const useAgents = create<Record<string, LinkState>>(() => ({}));

/** What each agent's NPUs were doing at the last heartbeat. */
export const useActivity = create<Record<string, Activity[]>>(() => ({}));

const closers = new Map<string, () => void>();

function open(address: string, token: string): void {
  closers.get(address)?.();
  closers.set(
    address,
    openSocketLink(address, token, (state) => {
      if (state.state === 'online')
        state.client.onActivity = (activity) => useActivity.setState({ [address]: activity });
      // Each failed retry would otherwise look like news.
      if (state.state !== 'offline' || useAgents.getState()[address].state !== 'offline')
        useAgents.setState({ [address]: state });
    }),
  );
}

export function connectAgent(address: string, token: string): void {
  usePreferences.setState(({ tokens }) => ({ tokens: { ...tokens, [address]: token } }));
  open(address, token);
}

export function forgetAgent(address: string): void {
  const without = <Value>({ [address]: _, ...rest }: Record<string, Value>): Record<string, Value> => rest;
  closers.get(address)?.();
  closers.delete(address);
  usePreferences.setState(({ tokens }) => ({ tokens: without(tokens) }));
  useAgents.setState(without, true);
}

export function connectKnownAgents(): void {
  const tokens = { [HOME]: '', ...usePreferences.getState().tokens };
  for (const [address, token] of Object.entries(tokens)) if (!closers.has(address)) open(address, token);
}

/** Resolves once the first attempt to reach the agent has ended, one way or the other. */
export function settled(address: string): Promise<LinkState | undefined> {
  return new Promise((resolve) => {
    const check = (): void => {
      const link = useAgents.getState()[address];
      if (link?.state === 'connecting') return;
      unsubscribe();
      resolve(link);
    };
    const unsubscribe = useAgents.subscribe(check);
    check();
  });
}

export const hostName = (address: string): string => address.replace(/^\w+:\/\/|\/$/g, '');
