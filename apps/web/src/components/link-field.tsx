import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { t } from '../locales/i18n.ts';
import { CopyButton } from './copy-button.tsx';

interface LinkFieldProps {
  /** What is too large for a link has no fragment, and only the children show. */
  fragment: string | undefined;
  isReady?: boolean;
  /** These stand beside the button that copies. */
  children: ReactNode;
}

export function LinkField({ fragment, isReady = true, children }: LinkFieldProps) {
  const link = isReady ? `${location.origin}${location.pathname}#${fragment}` : '';
  return (
    <>
      {fragment && (
        <TextInput
          // A new link is a new field, so that the focus selects all of it.
          key={link}
          aria-label={isReady ? t('share.link') : t('view.loading')}
          className="mono"
          autoFocus
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <div className="row">
        {fragment && <CopyButton text={link} label={t('share.copy')} />}
        {children}
      </div>
    </>
  );
}
