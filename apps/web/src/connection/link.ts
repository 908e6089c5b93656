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
  /** It keeps trying. */
  | { state: 'offline' }
  /** Something answers at the address, and it is no agent. */
  | { state: 'absent' }
  | { state: 'refused'; about: 'token' | 'origin' | 'protocol'; reason: Phrase };
