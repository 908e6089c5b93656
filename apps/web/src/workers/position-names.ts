/** A plot's axis can count places in the result. No input's name starts with `#`, so these names are free. */
export const POSITION_NAMES = ['#row', '#column', '#position'] as const;
export type PositionName = (typeof POSITION_NAMES)[number];

export const isPositionName = (name: string): name is PositionName =>
  POSITION_NAMES.some((one) => one === name);

/** This stands in an axis's place for a heat map. */
export const GRID = '#grid';
