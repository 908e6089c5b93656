import { useTimeout } from '@mantine/hooks';
import { useState } from 'react';
import { t } from '../locales/i18n.ts';
import { Chip } from './buttons.tsx';
import { loadRareControls } from './use-rare-controls.ts';

/** navigator.clipboard is missing over plain HTTP, which is how a lab's agent is often reached. */
export function CopyButton({ text, label }: { text: string; label: string }) {
  const [copied, setCopied] = useState(false);
  const { start } = useTimeout(() => setCopied(false), 1500);
  async function onClick(): Promise<void> {
    const { copy } = await loadRareControls();
    setCopied(await copy(text));
    start();
  }
  return (
    <Chip disabled={!text} onClick={onClick}>
      {copied ? t('share.copied') : label}
    </Chip>
  );
}
