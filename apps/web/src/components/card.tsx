import { type ReactNode, useId, useState } from 'react';

interface CardProps {
  title: string;
  /** An untitled card shows its title only to screen readers. */
  untitled?: boolean;
  aside?: ReactNode;
  busy?: boolean;
  children?: ReactNode;
}

export function Card({ title, untitled, aside, busy, children }: CardProps) {
  return (
    <section className="card" aria-label={title} aria-busy={busy}>
      {!untitled && (
        <div className="row spread">
          <h2 className="label">{title}</h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

interface FieldProps {
  label: string;
  /** An unlabelled field shows its label only to screen readers. */
  unlabelled?: boolean;
  children: ReactNode;
}

export function Field({ label, unlabelled, children }: FieldProps) {
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a grid everywhere.
    <div className="stack" role="group" aria-labelledby={id}>
      <span className="label" id={id} hidden={unlabelled}>
        {label}
      </span>
      {children}
    </div>
  );
}

interface FoldProps {
  label: string;
  /** The summary says what the fold holds, also while it is closed. */
  summary?: string;
  /** The summary is of a choice that is not the default, so it stands out. */
  isChosen?: boolean;
  /** The fold holds something that the user must see, such as refused text. */
  mustOpen?: boolean;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Keeps rare controls out of the way. They are drawn only while the fold is open. */
export function Fold({ label, summary, isChosen, mustOpen, startsOpen = false, children }: FoldProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  if (mustOpen && !isOpen) setOpen(true);
  return (
    <div className="stack">
      <button type="button" className="fold note" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label} {summary && <span className={isChosen ? 'chosen' : undefined}>{summary}</span>}
      </button>
      {isOpen && children}
    </div>
  );
}

export function Pair({ name, children }: { name: ReactNode; children: ReactNode }) {
  return (
    <div className="pair">
      <span>{name}</span>
      <span className="mono">{children}</span>
    </div>
  );
}

/** Scrolls sideways where the screen is narrow, also by keyboard. */
export function SidewaysScroll({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    // biome-ignore lint/a11y/useSemanticElements: it groups no form controls.
    <div className="wide" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

export const Dot = ({ colour }: { colour: string }) => (
  <span className="dot" style={{ background: colour }} />
);
