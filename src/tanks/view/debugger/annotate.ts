import { untracked } from '@preact/signals';
import type { DebugEditor } from '../../../ui/debugger/index.ts';
import { type Listing, PC } from '../../../vm/index.ts';
import { stepsOf } from '../../recording/index.ts';
import type { Debugger } from '../state/debugger.ts';

/** Marks a tank's editor with where its tank has got to. Call it in an effect. `listing` is of the editor's text. */
export function annotate(editor: DebugEditor, debug: Debugger, tank: number, listing?: Listing): void {
  const { frame, recording, stepped } = debug.playback.shown.value;
  const { open, bytecode } = debug.settings.value;
  const stale = debug.host.isStale(tank);
  const { latest, registers, runs } = frame.cpus[tank];
  const { error, haltReason, halted } = frame.board.tanks[tank];

  const marks = {
    current: debug.lineOf(tank, latest),
    failed: stepsOf(frame.place, tank) === 0 && (error !== null || (halted && haltReason !== 'END')),
    next: halted ? undefined : debug.lineOf(tank, registers[PC]),
    addresses: { current: latest, next: halted ? undefined : registers[PC] },
    stepping: stepped === tank,
  };
  untracked(() =>
    editor.annotate(stale ? { listing, marks: {} } : { listing: recording.listings[tank], runs, marks }, {
      runs: open,
      bytecode: open && bytecode,
    }),
  );
}
