import { signal } from '@preact/signals';
import type { Ruleset } from '../../../../engine/index.ts';
import type { Melee } from '../../../index.ts';
import type { ReplayProps, Rerun } from '../../replay/index.ts';

/** A duel, a heat, or an entry's attempt at a lesson. */
export type WatchedRun = { readonly title: string; readonly caption: string; readonly ruleset: Ruleset } & (
  | Pick<ReplayProps, 'duel' | 'side'>
  | { readonly melee: Melee; readonly tank: number }
  | { readonly rerun: Rerun }
);

/** The match that is open in the debugger. It takes a step in the browser's history, so that Back closes it. */
export class Viewing {
  readonly showing = signal<WatchedRun | undefined>(undefined);
  private latest?: WatchedRun;

  constructor() {
    addEventListener('popstate', () => {
      this.showing.value = history.state?.viewing ? this.latest : undefined;
    });
  }

  open(run: WatchedRun): void {
    this.latest = run;
    this.showing.value = run;
    // After a reload the history entry is still there, and a second one would need a second Back.
    if (!history.state?.viewing) history.pushState({ viewing: true }, '');
  }

  close(): void {
    if (this.showing.value) history.back();
    this.showing.value = undefined;
  }
}
