import { useQuery } from '../../components/use-query.ts';
import { Answer } from './answer.tsx';
import { Timing } from './timing.tsx';
import './results.css';

/** Fills the middle and the right column of Explore. The cards that need a result load after the first paint. */
export function Results() {
  const details = useQuery('details', () => import('./details.tsx'));
  return (
    <>
      <div className="column">
        <Answer />
        {details && <details.Plots />}
        {details && <details.Elements />}
      </div>
      <div className="column">
        {details && <details.Explanations />}
        <Timing />
      </div>
    </>
  );
}
