// Which programs get a memory view, and how it starts.
import type { ReadonlySignal } from '@preact/signals';
import { MemoryState } from '../../../ui/debugger/index.ts';
import { MEMORY_WORDS, SP } from '../../../vm/index.ts';
import type { Recording, RunState } from '../../recording/index.ts';

/** A program that only pushes, pops and calls, on a stack of the usual size, has no need to know of addresses. */
export function hasMemoryView({ uses, listings }: Recording<RunState>, tank: number): boolean {
  const { memory, stack, interrupts, registers } = uses[tank];
  const hasSize = listings[tank].bytecode.stackSize !== undefined;
  return memory || interrupts || registers.has(SP) || (stack && hasSize);
}

export function memoryStateOf(recording: ReadonlySignal<Recording<RunState>>, tank: number): MemoryState {
  return new MemoryState(
    () => (hasMemoryView(recording.value, tank) ? recording.value.listings[tank] : undefined),
    () => {
      const { uses, listings, run } = recording.value;
      return run.givenAt ?? (uses[tank].stack && !listings[tank].bytecode.data ? MEMORY_WORDS - 1 : 0);
    },
  );
}
