import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import type { PartialReport } from '@aclnn-playground/shared/device-report/schema';
import { excerpt } from '@aclnn-playground/shared/messages/phrase';
import { useStore } from 'zustand';
import { placeName, shortPlaceName } from '../../components/target-name.ts';
import { type Place, simulatorOf } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { deviceReportsOf, FILE_PREFIX, idOfPlace, type SideState } from '../../state/device-reports.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

export const ENDS = ['from', 'to'] as const;
export type End = (typeof ENDS)[number];

/** A side without a place cannot be asked: it is a file, or an NPU whose agent is away. */
export interface Side extends SideState {
  id: string;
  name: string;
  /** A column's heading has room for this name. */
  shortName: string;
  place?: Place;
}

/** Gives a side's whole report, or else the parts that it has so far. */
export const partsOf = ({ report, progress }: Side): PartialReport | undefined => report ?? progress?.parts;

export function originOf(side: Side): Origin | undefined {
  const origin = partsOf(side)?.origin;
  return origin && { ...origin, recorded: side.isRecorded ? side.report?.savedAt : undefined };
}

const shortenId = (id: string): string => excerpt(id.replace(FILE_PREFIX, ''));

function nameRecorded(id: string, { origin }: PartialReport): string {
  const name = placeName({ device: origin.device, product: origin.product }, origin.kind);
  return id.startsWith(FILE_PREFIX)
    ? `${id.slice(FILE_PREFIX.length)}: ${name}`
    : `${name}, ${t('target.recorded')}`;
}

/** Lists all that can be compared, and the two sides that the address names. */
export function useSides(): { all: Side[]; chosen: readonly [Side, Side] } {
  const states = useStore(deviceReportsOf(useApp()).store);
  const npus = useAppState((state) => state.npus);
  const fields = useAppState(({ viewFields }) => viewFields.compare);

  function atPlace(place: Place, kind?: Origin['kind']): Side {
    const id = idOfPlace(place);
    const state = states[id];
    // A tunnel can lead the same address to another host, whose NPU has not been measured.
    const isOther = state?.report && state.report.origin.product !== place.product;
    return {
      ...state,
      ...(isOther && { report: undefined }),
      id,
      place,
      name: placeName(place, kind),
      shortName: shortPlaceName(place, kind),
    };
  }

  const live = [
    ...npus.map(({ place, info }) => atPlace(place, info.kind)),
    ...PRODUCT_IDS.map((id) => atPlace(simulatorOf(id))),
  ];
  const recorded = Object.entries(states).flatMap(([id, state]) =>
    state?.report && live.every((side) => side.id !== id)
      ? { ...state, id, name: nameRecorded(id, state.report), shortName: shortenId(id) }
      : [],
  );
  const all = [...recorded, ...live];
  const find = (id: string): Side =>
    all.find((side) => side.id === id) ?? { id, name: shortenId(id), shortName: shortenId(id) };
  return { all, chosen: [find(fields.from ?? 'sim:310p'), find(fields.to ?? 'sim:a2')] };
}
