/** A user's text on one line, without control characters or right-to-left overrides. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Every column but the last is aligned right. Names go last, where their width cannot upset the rest. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const texts = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const widths = texts[0]
    .slice(0, -1)
    .map((_, column) => Math.max(...texts.map((row) => row[column].length)));
  return texts
    .map((row) => `${row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  ')}\n`)
    .join('');
}
