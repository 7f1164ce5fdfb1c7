import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { type Duel, SIDE_NAMES, SIDES, type Side } from '../../index.ts';
import { tellOfProgram } from '../save-notices.ts';
import type { ArenaChoice } from '../state/arena-choice.ts';
import type { Garage } from '../state/garage.ts';

type Delivery =
  | ArenaChoice
  | { readonly duel: Duel }
  | { readonly side: Side; readonly name: string; readonly source: string };

/** The tanks screen may not have loaded yet, so what is meant for it waits here. */
const waiting = signal<Delivery | undefined>(undefined);

/** Goes to the tanks screen with an arena to play on, a program to edit, or a whole match to work on. */
export function handOver(delivery: Delivery): void {
  waiting.value = delivery;
  location.hash = '#/tanks';
}

/** For the tanks screen: takes in whatever was handed over. */
export function useDeliveries(garage: Garage): void {
  const delivery = waiting.value;
  useLayoutEffect(() => {
    waiting.value = undefined;
    if (delivery) void accept(garage, delivery);
  }, [garage, delivery]);
}

async function accept(garage: Garage, delivery: Delivery): Promise<void> {
  if ('arena' in delivery) return garage.changeOptions(delivery);
  if ('duel' in delivery) {
    const { names, sources, ...options } = delivery.duel;
    for (const side of SIDES) await accept(garage, { side, name: names[side], source: sources[side] });
    return garage.changeOptions(options);
  }
  const { side, name, source } = delivery;
  const kept = await garage.desks[side].open({ name, source, from: null });
  if (kept)
    tellOfProgram(kept, `${SIDE_NAMES[side]}'s earlier program is kept in your library as "${kept.name}".`);
}
