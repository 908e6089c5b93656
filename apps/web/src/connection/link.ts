import type { Inventory } from '@aclnn-playground/shared/catalog/devices';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Client } from '@aclnn-playground/shared/protocol/client';

export interface Online {
  state: 'online';
  client: Client;
  inventory: Inventory;
}

export type LinkState =
  | Online
  | { state: 'connecting' }
  /** The agent does not answer, and the link keeps trying. */
  | { state: 'offline' }
  /** Something that is not an agent answers at the address. */
  | { state: 'absent' }
  | { state: 'refused'; about: 'token' | 'origin' | 'protocol'; reason: Phrase };

/** Keeps a link to the agent at `address` open. Returns the function that closes it for good. */
export type OpenLink = (address: string, token: string, onChange: (state: LinkState) => void) => () => void;

export const hostName = (address: string): string => address.replace(/^\w+:\/\/|\/$/g, '');
