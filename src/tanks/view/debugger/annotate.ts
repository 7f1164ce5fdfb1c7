import { untracked } from '@preact/signals';
import type { DebugEditor } from '../../../ui/debugger/index.ts';
import { type Listing, PC } from '../../../vm/index.ts';
import { stepsOf } from '../../recording/index.ts';
import type { Debugger } from '../state/debugger.ts';
import { accessingStepOf } from '../state/memory-commentary.ts';

/** Marks a tank's editor with where its tank has got to. Call it in an effect. `listing` is of the editor's text. */
export function annotate(editor: DebugEditor, debug: Debugger, tank: number, listing?: Listing): void {
  const { frame, recording, stepped } = debug.playback.shown.value;
  const { open, bytecode } = debug.settings.value;
  const stale = debug.host.isStale(tank);
  const { latest, registers, runs, interrupt } = frame.cpus[tank];
  const { error, haltReason, halted } = frame.board.tanks[tank];
  const { set } = recording.run.language;
  // With an interrupt due, the instruction at PC does not run next.
  const next = halted || interrupt !== undefined ? undefined : registers[PC];
  // The step that was asked about is lit, and is the one kept in view.
  const step = accessingStepOf(debug, tank);
  const lit = step ? step.address : latest;

  const marks = {
    current: lit === undefined ? undefined : debug.lineOf(tank, lit),
    failed: !step && stepsOf(frame.place, tank) === 0 && (error !== null || (halted && haltReason !== 'END')),
    next: next === undefined ? undefined : debug.lineOf(tank, next),
    addresses: { current: lit, next },
    stepping: step?.address === undefined ? stepped === tank : step.isNext,
  };
  untracked(() =>
    editor.annotate(
      stale ? { listing, set, marks: {} } : { listing: recording.listings[tank], set, runs, marks },
      {
        runs: open,
        bytecode: open && bytecode,
      },
    ),
  );
}
