import { useState } from 'react';
import { Chip, LinkButton } from './buttons.tsx';

interface ConfirmLinkProps {
  label: string;
  question: string;
  yes: string;
  no: string;
  onConfirm(): void;
}

/** Asks first, for an action that cannot be undone. */
export function ConfirmLink({ label, question, yes, no, onConfirm }: ConfirmLinkProps) {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) return <LinkButton onClick={() => setAsking(true)}>{label}</LinkButton>;
  return (
    <div className="row small">
      {question}
      <Chip onClick={onConfirm}>{yes}</Chip>
      <Chip autoFocus onClick={() => setAsking(false)}>
        {no}
      </Chip>
    </div>
  );
}
