/** Aligns the last column to the left, because it is text. The other columns hold numbers and align to the right. */
export function printTable(rows: readonly string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const printRow = (row: string[]): string =>
    row.map((cell, i) => (i === row.length - 1 ? cell : cell.padStart(widths[i]))).join('  ');
  return rows.map((row) => printRow(row).trimEnd()).join('\n');
}
