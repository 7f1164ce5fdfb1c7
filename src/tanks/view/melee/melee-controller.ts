import { signal } from '@preact/signals';
import type { Ruleset } from '../../../engine/index.ts';
import { storage } from '../../../ui/index.ts';
import { arenaLibrary } from '../arena-editor/own-arenas.ts';
import type { DraftEditor } from '../draft-editor.ts';
import { MatchController, narrow, openState } from '../match-controller.ts';
import { DEFAULT_MELEE_OPTIONS } from '../state/melee-kind.ts';
import { MeleeState } from '../state/melee-state.ts';

export type MeleePanelId = 'program' | 'scores' | 'lineup' | 'console' | 'reference';

/** The melee's screen, which shows one editor at a time: that of the tank that the debugger follows. */
export class MeleeController extends MatchController<MeleeState> {
  readonly panel = signal<MeleePanelId>('scores');

  private constructor(state: MeleeState) {
    super(state);
    const stored = (): number => state.options.peek().followed ?? 0;
    this.debug.tank.value = Math.min(stored(), state.lineup.peek().length - 1);
    this.debug.tank.subscribe((followed) => {
      if (followed !== stored()) state.changeOptions({ followed });
    });
  }

  static async open(ruleset: Ruleset): Promise<MeleeController> {
    return new MeleeController(
      await openState(MeleeState.open(ruleset, storage, DEFAULT_MELEE_OPTIONS, arenaLibrary)),
    );
  }

  show(panel: MeleePanelId): void {
    this.panel.value = panel;
    if (panel === 'program') this.reveal(this.debug.tank.peek());
  }

  reveal(tank: number): void {
    this.debug.tank.value = tank;
    if (narrow.peek()) this.panel.value = 'program';
    this.editorOf(tank).editor.showMarkedLine();
  }

  protected tabOf(): string {
    return 'program';
  }

  protected editorToSave(): DraftEditor {
    return this.editorOf(this.debug.tank.peek());
  }
}
