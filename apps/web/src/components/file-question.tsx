import { withLaterTexts } from '../locales/i18n.ts';
import { useAppState } from '../state/use-app.ts';
import { useQuery } from './use-query.ts';

export const loadFileDialog = () => withLaterTexts(import('./file-dialog.tsx'));

export function FileQuestion() {
  const question = useAppState(({ fileQuestion }) => fileQuestion);
  const loaded = useQuery(question !== undefined, () => question && loadFileDialog());
  return question && loaded && <loaded.FileDialog question={question} />;
}
