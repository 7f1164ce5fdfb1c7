import { signal } from '@preact/signals';
import type { Ruleset } from '../../engine/index.ts';
import { refuse, storage } from '../../ui/index.ts';
import { SIDES, type Side } from '../index.ts';
import { arenaLibrary } from './arena-editor/own-arenas.ts';
import type { DraftEditor } from './draft-editor.ts';
import { MatchController, narrow, openState } from './match-controller.ts';
import { DEFAULT_OPTIONS } from './state/match-options.ts';
import { TanksState } from './state/tanks-state.ts';

export type PanelId = Side | 'console' | 'reference';

/** The duel's screen, which has an editor for each side. */
export class TanksController extends MatchController<TanksState> {
  readonly panel = signal<PanelId>('blue');

  static async open(ruleset: Ruleset): Promise<TanksController> {
    // On a phone the whole field leaves a tank nine pixels wide.
    const defaults = { ...DEFAULT_OPTIONS, camera: narrow.value ? 'both' : DEFAULT_OPTIONS.camera } as const;
    return new TanksController(await openState(TanksState.open(ruleset, storage, defaults, arenaLibrary)));
  }

  show(panel: PanelId): void {
    this.panel.value = panel;
    if (panel !== 'blue' && panel !== 'red') return;
    this.debug.tank.value = SIDES.indexOf(panel);
    this.editorOf(SIDES.indexOf(panel)).editor.showMarkedLine();
  }

  protected tabOf(tank: number): string {
    return SIDES[tank];
  }

  protected reveal(tank: number): void {
    if (narrow.peek()) this.show(SIDES[tank]);
  }

  /** The program that has the focus, or else the one that is being worked on. */
  protected editorToSave(): DraftEditor | undefined {
    const focused = SIDES.find((side) => document.activeElement?.closest(`#${side}, #${side}-tab`));
    const side = focused ?? this.state.sideAtWork();
    if (!side) refuse('Both programs have changes. Click in the one to save, then press Ctrl+S.');
    return this.draftEditors.find(({ draft }) => draft.id === side);
  }
}
