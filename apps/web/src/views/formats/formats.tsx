import './formats.css';
import { useState } from 'react';
import { DropAndPaste } from '../../components/drop-and-paste.tsx';
import { useApp } from '../../state/use-app.ts';
import { FitCard } from './fit-card.tsx';
import { LimitsCard } from './limits-card.tsx';
import { NumberCard } from './number-card.tsx';
import { nameInput } from './use-profile.ts';

export function Formats() {
  const { store, setViewFields } = useApp();
  // A link or a lesson that is about a tensor opens with it on top. The cards do not move afterwards.
  const [leadsWithTensor] = useState(() => {
    const { tensor, scale, number, bits } = store.getState().viewFields.formats;
    return (tensor ?? scale) !== undefined && (number ?? bits) === undefined;
  });
  const showInput = (input: string): void =>
    setViewFields('formats', { tensor: nameInput(input), scale: undefined });
  const fit = <FitCard onOpened={showInput} />;
  return (
    <div className="stack formats">
      {leadsWithTensor && fit}
      <NumberCard />
      {!leadsWithTensor && fit}
      <LimitsCard />
      <DropAndPaste onOpened={showInput} />
    </div>
  );
}
