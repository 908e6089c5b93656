import { createContext, useContext } from 'react';

/** The parts that need a result load after the first paint, so this is undefined at first. */
export const DetailsContext = createContext<typeof import('./details.tsx') | undefined>(undefined);

export const useDetails = () => useContext(DetailsContext);
