import { untracked } from '@preact/signals';
import type { DebugEditor } from '../../../ui/debugger/index.ts';
import { type Listing, PC } from '../../../vm/index.ts';
import type { Side } from '../../index.ts';
import type { Debugger } from '../state/debugger.ts';

/** Marks a side's editor with where its tank has got to. Call it in an effect. `listing` is of the editor's text. */
export function annotate(editor: DebugEditor, debug: Debugger, side: Side, listing?: Listing): void {
  const { frame, recording, stepped } = debug.playback.shown.value;
  const { open, bytecode } = debug.settings.value;
  const stale = debug.host.isStale(side);
  const { lines } = recording.listings[side];
  const { latest, registers, runs } = frame.tanks[side];
  const { error, haltReason, halted } = frame.board[side];

  const marks = {
    current: lines[latest],
    failed: frame.place[side] === 0 && (error !== null || (halted && haltReason !== 'END')),
    next: halted ? undefined : lines[registers[PC]],
    stepping: stepped === side,
  };
  untracked(() =>
    editor.annotate(stale ? { listing, marks: {} } : { listing: recording.listings[side], runs, marks }, {
      runs: open,
      bytecode: open && bytecode,
    }),
  );
}
