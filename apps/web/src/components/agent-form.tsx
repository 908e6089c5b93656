import { type FormEvent, useState } from 'react';
import { t } from '../locales/i18n.ts';
import { useApp } from '../state/use-app.ts';
import { Chip } from './buttons.tsx';
import { useRareControls } from './use-rare-controls.ts';

/** Takes the link that an agent printed. For a known `address`, the token alone is enough. */
export function AgentForm({ address }: { address?: string }) {
  const { connectAgent } = useApp();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const controls = useRareControls();
  if (!controls) return null;
  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    const given = text.trim();
    const url = /^https?:\/\//i.test(given) && URL.canParse(given) ? new URL(given) : undefined;
    const token = url ? new URLSearchParams(url.hash.slice(1)).get('token') : address && given;
    setProblem(token ? '' : t('connection.notALink'));
    if (!token) return;
    connectAgent(address ?? new URL('.', url).href, token);
    setText('');
  }
  const label = t(address ? 'connection.token' : 'connection.link');
  return (
    <form className="row" style={{ alignItems: 'start' }} onSubmit={onSubmit}>
      <controls.PasswordInput
        aria-label={label}
        placeholder={label}
        size="xs"
        flex={1}
        maw={380}
        autoComplete="off"
        value={text}
        error={problem}
        onChange={(event) => {
          setText(event.currentTarget.value);
          setProblem('');
        }}
      />
      <Chip type="submit">{t('connection.connect')}</Chip>
    </form>
  );
}
