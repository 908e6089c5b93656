import { useStore } from 'zustand';
import { type Dumps, type DumpsState, dumpsOf } from '../../state/dumps.ts';
import { useApp } from '../../state/use-app.ts';

export const useDumps = (): Dumps => dumpsOf(useApp());

export function useDumpsState<Part>(select: (state: DumpsState) => Part): Part {
  return useStore(useDumps().store, select);
}
