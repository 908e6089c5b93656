import type { Mark } from '@aclnn-playground/shared/analysis/flags';
import { create } from 'zustand';

export type Column = 'index' | 'input' | 'output' | 'reference' | 'ulp';
export type Filter = { mark: Mark } | { differsFrom: number };

export interface Order {
  by: Column;
  descending: boolean;
  filter?: Filter;
}

interface Selection extends Order {
  /** In the view's row-major order. Without one, the worst element is shown. */
  element?: number;
}

export const useSelection = create<Selection>(() => ({ by: 'index', descending: false }));

export const select = (element: number | undefined): void => useSelection.setState({ element });

export const setFilter = (filter: Filter | undefined): void => useSelection.setState({ filter });

export function sortBy(by: Column): void {
  useSelection.setState((order) => ({ by, descending: order.by === by ? !order.descending : by === 'ulp' }));
}
