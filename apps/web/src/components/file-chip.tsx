import { FileButton } from '@mantine/core';
import { Chip } from './buttons.tsx';

export function FileChip({ label, onFile }: { label: string; onFile(file: File): void }) {
  return (
    // The input is cleared first, so that the same file can be chosen again.
    <FileButton
      onChange={(file) => {
        if (file) onFile(file);
      }}
      inputProps={{ onClick: (event) => Object.assign(event.currentTarget, { value: '' }) }}
    >
      {(props) => <Chip {...props}>{label}</Chip>}
    </FileButton>
  );
}
