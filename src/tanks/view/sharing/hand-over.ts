import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { refuse } from '../../../ui/index.ts';
import { ARENAS, type Duel, type Melee, SIDE_NAMES, SIDES, type Side } from '../../index.ts';
import { announceKept, announceProgramSaved } from '../save-notices.ts';
import { type ArenaChoice, withKnownPairs } from '../state/arena-choice.ts';
import type { Draft } from '../state/draft.ts';
import type { MeleeState } from '../state/melee-state.ts';
import { type Work, workOf } from '../state/program-library.ts';
import type { ScreenState } from '../state/screen-state.ts';
import type { TanksState } from '../state/tanks-state.ts';

type NamedWork = Work & { readonly name: string };

type Handover = ArenaChoice | { readonly duel: Duel } | ({ readonly side: Side } & NamedWork);

/** A screen may not have loaded yet, so what is meant for it waits here. */
const forTanks = signal<Handover | undefined>(undefined);
const forMelee = signal<Melee | ArenaChoice | undefined>(undefined);
const forPlayground = signal<NamedWork | undefined>(undefined);

/** Goes to the tanks screen with an arena to play on, a program to edit, or a whole match to work on. */
export function handOver(handover: Handover): void {
  forTanks.value = handover;
  location.hash = '#/tanks';
}

export function handOverMelee(melee: Melee | ArenaChoice): void {
  forMelee.value = melee;
  location.hash = '#/melee';
}

const EDITOR_FOR_MELEE = '#/arenas?for=melee';

/** The address says which screen the arena editor was opened from, so that a reload keeps it. */
export function arenaEditorLink({ options }: ScreenState): string {
  return options.value.tanks ? EDITOR_FOR_MELEE : '#/arenas';
}

/** Goes from the arena editor to the screen that it was opened from. */
export function handBackArena(choice: ArenaChoice): void {
  if (location.hash === EDITOR_FOR_MELEE) handOverMelee(choice);
  else handOver(choice);
}

export function handOverToPlayground(program: NamedWork): void {
  forPlayground.value = program;
  location.hash = '#/playground';
}

/** For the tanks screen: takes in whatever was handed over. */
export function useHandovers(state: TanksState): void {
  useWaiting(forTanks, (handover) => accept(state, handover));
}

export function useMeleeHandovers(state: MeleeState): void {
  useWaiting(forMelee, async (given) => {
    if ('teams' in given) return announceKept(await state.take(given));
    const problem = state.whyNot(given);
    if (problem) refuse(`${problem} Add spawns in the arena editor, or remove tanks.`);
    else state.changeOptions(given);
  });
}

export function usePlaygroundHandovers(draft: Draft): void {
  useWaiting(forPlayground, (program) => openIn(draft, program, 'The playground'));
}

function useWaiting<T>(waiting: Signal<T | undefined>, take: (given: T) => Promise<void>): void {
  const given = waiting.value;
  useLayoutEffect(() => {
    waiting.value = undefined;
    if (given) void take(given);
  }, [given]);
}

async function accept(state: TanksState, handover: Handover): Promise<void> {
  if ('arena' in handover) return state.changeOptions(handover);
  if ('duel' in handover) {
    const { names, sources, ...options } = handover.duel;
    for (const side of SIDES) await accept(state, { side, name: names[side], ...sources[side] });
    return state.changeOptions(
      withKnownPairs({ ...options, pair: undefined }, state.ruleset.content(ARENAS)),
    );
  }
  await openIn(state.drafts[handover.side], handover, SIDE_NAMES[handover.side]);
}

async function openIn(draft: Draft, program: NamedWork, owner: string): Promise<void> {
  const kept = await draft.open({ name: program.name, ...workOf(program), from: null });
  if (kept)
    announceProgramSaved(kept, `${owner}'s earlier program is kept in your library as "${kept.name}".`);
}
