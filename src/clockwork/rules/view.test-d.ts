// Checked by `tsc`, and never run, like its namesake in the Tombs.
import type { Game } from '../../tombs/rules/view.ts';
import { clockworkOf } from './view.ts';

export function writesDoNotCompile(game: Game): void {
  const clockwork = clockworkOf(game);
  // @ts-expect-error
  clockwork.challenge = null;
  // @ts-expect-error
  clockwork.scout?.steps.pop();
  // @ts-expect-error
  clockwork.game.party.gold = 0;
}
