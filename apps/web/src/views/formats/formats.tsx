import './formats.css';
import { DropAndPaste } from '../../components/drop-and-paste.tsx';
import { useApp } from '../../state/use-app.ts';
import { FitCard } from './fit-card.tsx';
import { LimitsCard } from './limits-card.tsx';
import { NumberCard } from './number-card.tsx';
import { nameInput } from './use-profile.ts';

export function Formats() {
  const { setViewFields } = useApp();
  const showInput = (input: string): void =>
    setViewFields('formats', { tensor: nameInput(input), scale: undefined });
  return (
    <div className="stack formats">
      <NumberCard />
      <FitCard onOpened={showInput} />
      <LimitsCard />
      <DropAndPaste onOpened={showInput} />
    </div>
  );
}
