import type { Saved } from '@aclnn-playground/shared/experiment/saved';
import type { Client } from '@aclnn-playground/shared/protocol/client';
import type { OpenLink } from '../connection/link.ts';
import type { Language } from '../locales/i18n.ts';
import type { Analyst } from '../workers/analyst.ts';

// The state reaches the world outside it only through these ports, so that its tests can control the order of events.

type Unsubscribe = () => void;

export interface Connections {
  /** The page came from this address, where an agent may answer. */
  home: string;
  openLink: OpenLink;
  browserSimulators(): Client;
}

/** A fragment is the part of the page's address after the `#`. */
export interface History {
  fragment(): string;
  push(fragment: string): void;
  replace(fragment: string): void;
  /** Reports Back, Forward and a pasted address. */
  onNavigate(listener: () => void): Unsubscribe;
}

export interface TextStorage {
  getItem(key: string): string | null;
  /** Throws when the storage is full. */
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** Keeps the experiments that are too large for an address. */
export interface ExperimentDb {
  /** Returns the key. A given `key` is overwritten. */
  put(saved: Saved, key?: string): Promise<string>;
  get(key: string): Promise<Saved | undefined>;
}

/** Holds the findings of all tabs. Each method rejects when the database is full or forbidden. */
export interface FindingsDb {
  entries(): Promise<[key: string, stored: unknown][]>;
  /** No other tab writes between the reading and the writing. */
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
  remove(keys: string[]): Promise<void>;
}

export interface Storage {
  /** All tabs share the local storage. */
  local: TextStorage;
  onLocalChange(listener: () => void): Unsubscribe;
  /** The session storage belongs to one tab, and outlives a reload. */
  session: TextStorage;
  experiments: ExperimentDb;
  findings: FindingsDb;
}

export interface Languages {
  /** The browser prefers this language. */
  preferred: Language;
  load(language: Language): Promise<void>;
}

export interface Ports {
  analyst: Analyst;
  connections: Connections;
  history: History;
  storage: Storage;
  languages: Languages;
}
