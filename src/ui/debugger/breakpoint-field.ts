import { type EditorState, StateEffect, StateField, type Transaction } from '@codemirror/state';
import type { Breakpoint } from './breakpoints.ts';

export const setBreakpoints = StateEffect.define<readonly Breakpoint[]>();

/** An editor's breakpoints, in order, and one to a line. They follow their lines through edits. */
export const breakpointField = StateField.define<readonly Breakpoint[]>({
  create: () => [],
  update(breakpoints, transaction): readonly Breakpoint[] {
    const set = transaction.effects.findLast((effect) => effect.is(setBreakpoints));
    if (set) return tidy(set.value, transaction.newDoc.lines);
    if (!transaction.docChanged) return breakpoints;

    const moved = breakpoints.map((breakpoint) => ({
      ...breakpoint,
      line: follow(breakpoint.line, transaction),
    }));
    const still = moved.every(({ line }, i) => line === breakpoints[i].line);
    return still ? breakpoints : tidy(moved, transaction.newDoc.lines);
  },
});

export function breakpointsOf(state: EditorState): readonly Breakpoint[] {
  return state.field(breakpointField);
}

function tidy(breakpoints: readonly Breakpoint[], lastLine: number): Breakpoint[] {
  return breakpoints
    .filter(({ line }) => line >= 1 && line <= lastLine)
    .toSorted((a, b) => a.line - b.line)
    .filter(({ line }, i, sorted) => line !== sorted[i - 1]?.line);
}

/** Where a line is after an edit, or 0 if it has been removed. One that is only retyped keeps its place. */
function follow(line: number, { startState, newDoc, changes }: Transaction): number {
  const { from, to, text } = startState.doc.line(line);
  const start = from + Math.max(0, text.search(/\S/));
  let [removed, retyped] = [false, false];
  changes.iterChangedRanges((changeFrom, changeTo) => {
    if (changeFrom > start || changeTo < to || changeFrom === changeTo) return;
    if (changeFrom < from || changeTo > to) removed = true;
    else retyped = true;
  });
  return removed ? 0 : newDoc.lineAt(changes.mapPos(start, retyped ? -1 : 1)).number;
}
