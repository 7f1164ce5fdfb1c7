import type { TombsEvent } from './state/events.ts';
import type { Game } from './state/game.ts';

/** Whether a command with these events is followed by an autosave. Quitting always is. */
export function autosavesAfter({ saga }: Game, events: readonly TombsEvent[]): boolean {
  const always = ['began', 'returned', 'regenerated'];
  const inNormal = ['leftTown', 'battleEnded'];
  return events.some(({ type }) => always.includes(type) || (!saga.hardcore && inNormal.includes(type)));
}

/** Why the manual slot cannot be used now, if it cannot. */
export function manualSaveRefusal({ saga, scene }: Game): string | undefined {
  if (scene.mode === 'title') return 'No game has begun.';
  if (saga.hardcore) return 'Hardcore has no manual save.';
  if (scene.mode === 'battle') return 'The game cannot be saved by hand during a battle.';
  return scene.mode === 'event' ? 'The game cannot be saved by hand until this is answered.' : undefined;
}
