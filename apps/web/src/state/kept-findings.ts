import {
  type Finding,
  type KeptRecord,
  keyOfFinding,
  parseRecord,
  readRecord,
  writeRecord,
} from './formats/kept-finding.ts';
import type { FindingsDb } from './ports.ts';

/** Of each kind, this many of the newest findings are kept, and as many of the others that took longest. */
export const KEPT_OF_A_KIND = 10;

export interface KeptFinding {
  key: string;
  savedAt: string;
  finding: Finding;
}

/** A reload offers a job's figures again, and they keep their date. No two runs take equally long. */
const isSameRun = (a: KeptRecord, b: KeptRecord): boolean =>
  a.costMs > 0 && a.costMs === b.costMs && a.done === b.done;

/** Gives the findings that all tabs share. A tab's reads and writes take turns, so they land in order. */
export function createKeptFindings(db: FindingsDb) {
  let lastTurn: Promise<unknown> = Promise.resolve();

  function inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const turn = lastTurn.then(work);
    lastTurn = turn.catch(() => {});
    return turn;
  }

  /** The newest comes first. A record that is damaged, or of a newer release, is left alone. */
  async function readRecords(): Promise<(KeptRecord & { key: string })[]> {
    const records = (await db.entries()).flatMap(([key, stored]) => {
      const record = parseRecord(stored);
      return record ? [{ key, ...record }] : [];
    });
    return records.sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  }

  async function makeRoom(name: Finding['name']): Promise<void> {
    const older = (await readRecords()).filter((record) => record.name === name).slice(KEPT_OF_A_KIND);
    const quickest = older.sort((a, b) => b.costMs - a.costMs).slice(KEPT_OF_A_KIND);
    await db.remove(quickest.map(({ key }) => key));
  }

  function put(finding: Finding): Promise<void> {
    return inTurn(async () => {
      const record = writeRecord(finding, new Date());
      let isNew = false;
      await db.update(keyOfFinding(finding), (stored) => {
        const old = parseRecord(stored);
        isNew = !old;
        return old && (old.done > record.done || isSameRun(old, record)) ? stored : record;
      });
      if (isNew) await makeRoom(finding.name);
    });
  }

  const list = (): Promise<KeptFinding[]> =>
    inTurn(async () =>
      (await readRecords()).flatMap(({ key, ...record }) => {
        const finding = readRecord(record);
        return finding ? [{ key, savedAt: record.savedAt, finding }] : [];
      }),
    );

  const newestOfEachKind = (): Promise<Finding[]> =>
    inTurn(async () => {
      const newest = new Map((await readRecords()).reverse().map((record) => [record.name, record]));
      return [...newest.values()].flatMap((record) => readRecord(record) ?? []);
    });

  return {
    put,
    list,
    newestOfEachKind,
    remove: (key: string): Promise<void> => inTurn(() => db.remove([key])),
    removeAll: (): Promise<void> => inTurn(async () => db.remove((await db.entries()).map(([key]) => key))),
  };
}
