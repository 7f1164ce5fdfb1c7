import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { type ProgramText, textOf } from '../../../vm/index.ts';
import { type Duel, SIDE_NAMES, SIDES, type Side } from '../../index.ts';
import { announceProgramSaved } from '../save-notices.ts';
import type { ArenaChoice } from '../state/arena-choice.ts';
import type { TanksState } from '../state/tanks-state.ts';

type Handover =
  ArenaChoice | { readonly duel: Duel } | ({ readonly side: Side; readonly name: string } & ProgramText);

/** The tanks screen may not have loaded yet, so what is meant for it waits here. */
const waiting = signal<Handover | undefined>(undefined);

/** Goes to the tanks screen with an arena to play on, a program to edit, or a whole match to work on. */
export function handOver(handover: Handover): void {
  waiting.value = handover;
  location.hash = '#/tanks';
}

/** For the tanks screen: takes in whatever was handed over. */
export function useHandovers(state: TanksState): void {
  const handover = waiting.value;
  useLayoutEffect(() => {
    waiting.value = undefined;
    if (handover) void accept(state, handover);
  }, [state, handover]);
}

async function accept(state: TanksState, handover: Handover): Promise<void> {
  if ('arena' in handover) return state.changeOptions(handover);
  if ('duel' in handover) {
    const { names, sources, ...options } = handover.duel;
    for (const side of SIDES) await accept(state, { side, name: names[side], ...sources[side] });
    return state.changeOptions(options);
  }
  const { side, name } = handover;
  const kept = await state.drafts[side].open({ name, ...textOf(handover), from: null });
  if (kept)
    announceProgramSaved(
      kept,
      `${SIDE_NAMES[side]}'s earlier program is kept in your library as "${kept.name}".`,
    );
}
