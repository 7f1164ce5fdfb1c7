import { isolateHistory } from '@codemirror/commands';
import { EditorSelection, type EditorState, type TransactionSpec } from '@codemirror/state';
import { formatProgram, type InstructionSet } from '../../vm/index.ts';

export const FORMAT_KEYS = 'Ctrl+Shift+F';

/** Lines the text up, as one step to undo. Each line is replaced by itself, so breakpoints stay on theirs. */
export function formatting(
  { doc, selection }: EditorState,
  set: InstructionSet,
): TransactionSpec | undefined {
  const lines = formatProgram(doc.toString(), set).split('\n');
  const changes = lines.flatMap((insert, i) => {
    const { from, to, text } = doc.line(i + 1);
    return insert === text ? [] : { from, to, insert };
  });
  if (changes.length === 0) return undefined;

  function moved(position: number): number {
    const { number, from, text } = doc.lineAt(position);
    const start = lines.slice(0, number - 1).reduce((sum, { length }) => sum + length + 1, 0);
    return start + columnAfter(text, position - from, lines[number - 1]);
  }
  return {
    changes,
    selection: EditorSelection.range(moved(selection.main.anchor), moved(selection.main.head)),
    annotations: isolateHistory.of('full'),
  };
}

/** Formatting changes spaces and commas, so a cursor keeps its place among the other characters. */
function columnAfter(before: string, column: number, after: string): number {
  const placesIn = (text: string): number[] => Array.from(text.matchAll(/[^\s,]/g), ({ index }) => index);
  const [old, now] = [placesIn(before), placesIn(after)];
  const passed = old.filter((place) => place < column).length;
  if (column === 0) return 0;
  if (passed >= now.length) return after.length;
  return old[passed] === column || passed === 0 ? now[passed] : now[passed - 1] + 1;
}
