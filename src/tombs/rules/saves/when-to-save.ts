import type { TombsEvent } from '../state/events.ts';
import type { ReadonlyGame } from '../state/game.ts';

/** How soon the autosave follows a command with these events, if it does. Quitting always saves. */
export function autosaveAfter(
  { progress, scene }: ReadonlyGame,
  events: readonly TombsEvent[],
): 'now' | 'soon' | undefined {
  if (scene.mode === 'town') return 'now';
  if (progress.hardcore || scene.mode === 'title') return undefined;
  return events.some(({ type }) => type === 'leftTown' || type === 'battleEnded') ? 'now' : 'soon';
}

/** Why the manual slot cannot be used now, if it cannot. */
export function manualSaveRefusal({ progress, scene }: ReadonlyGame): string | undefined {
  if (scene.mode === 'title') return 'No game has begun.';
  if (progress.hardcore) return 'Hardcore has no manual save.';
  if (scene.mode === 'battle') return 'The game cannot be saved by hand during a battle.';
  return scene.mode === 'event' ? 'The game cannot be saved by hand until this is answered.' : undefined;
}
