/** The last column is text, as are the first `textColumns`. The others hold numbers and align to the right. */
export function printTable(rows: readonly string[][], textColumns = 0): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  function pad(cell: string, column: number): string {
    const isText = column < textColumns || column === widths.length - 1;
    return isText ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  }
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
