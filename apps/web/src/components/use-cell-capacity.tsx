import { useElementSize } from '@mantine/hooks';

/**
 * Measures how many characters fit in a column of a monospaced table. `cellRef` goes on a block in its heading, and
 * `ruler` is the table's first child. Both are measured, because the browser chooses the font and can enlarge it.
 */
export function useCellCapacity() {
  const cell = useElementSize();
  const ruler = useElementSize();
  const characterWidth = ruler.width / 100;
  return {
    cellRef: cell.ref,
    ruler: <caption ref={ruler.ref} style={{ position: 'fixed', width: '100ch', visibility: 'hidden' }} />,
    characterWidth,
    capacity: cell.width > 0 ? Math.floor(cell.width / characterWidth) : Infinity,
  };
}
