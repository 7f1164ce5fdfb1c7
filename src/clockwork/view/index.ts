import type { Extension } from '../../tombs/view/extending/index.ts';
import { clockworkOf } from '../rules/view.ts';
import { Overlay, scoutEntries, vaultEntries } from './overlay.tsx';
import { addedPropsOf } from './props.ts';
import { SCOUT_KEY } from './scout/release-dialog.tsx';
import { WORKSHOP } from './workshop/workshop.tsx';

/** Clockwork's part of the Tombs' screens. It needs Clockwork in the ruleset. */
export const clockworkExtension: Extension = {
  building: WORKSHOP,
  bindings: { [SCOUT_KEY]: { does: 'Let the clockwork scout loose', code: 'KeyK' } },
  tools: scoutEntries,
  here: vaultEntries,
  addedProps: addedPropsOf,
  Overlay,
  coversView(game): boolean {
    const { scout, challenge } = clockworkOf(game);
    return game.scene.mode === 'exploring' && (scout?.status === 'running' || challenge !== null);
  },
};
