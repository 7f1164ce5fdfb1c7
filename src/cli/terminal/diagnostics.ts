import { type Diagnostic, linesOf } from '../../vm/index.ts';

/** How much of a long line is shown on each side of the fault. */
const CONTEXT = 60;

/** Text from a user's file must not be able to send commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]/gu, '\ufffd');
}

/** Diagnostics as compilers print them: the place, the message, the line and a caret. */
export function listDiagnostics(file: string, source: string, diagnostics: readonly Diagnostic[]): string {
  const lines = Array.from(linesOf(source), ({ text }) => text);
  const entries = diagnostics.map((diagnostic) => {
    const { severity, line, column, message, from, to } = diagnostic;
    const heading = `${file}:${line}:${column}: ${severity}: ${message}\n`;
    return to > from ? heading + excerpt(lines[line - 1], column - 1, to - from) : heading;
  });
  return printable(entries.join(''));
}

function excerpt(line: string, start: number, length: number): string {
  const before = (start > CONTEXT ? '…' : '') + line.slice(Math.max(0, start - CONTEXT), start);
  const rest = line.slice(start, start + CONTEXT) + (line.length > start + CONTEXT ? '…' : '');
  const marks = blanksFor(rest.slice(0, length)).length;
  return `    ${before}${rest}\n    ${blanksFor(before)}${'^'.padEnd(marks, '~')}\n`;
}

/** Blanks as wide as the text is in a terminal. Tabs stay tabs. */
function blanksFor(text: string): string {
  return text
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[\u3000-\u9fff\uac00-\ud7a3\uff01-\uff60]/g, '  ')
    .replace(/[^\t]/gu, ' ');
}
