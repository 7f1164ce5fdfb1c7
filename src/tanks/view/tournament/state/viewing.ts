import { signal } from '@preact/signals';
import type { Ruleset } from '../../../../engine/index.ts';
import type { ReplayProps, Rerun } from '../../replay/index.ts';

/** A match of the round robin, or an entry's go at a lesson. */
export type Feature = { readonly title: string; readonly caption: string; readonly ruleset: Ruleset } & (
  | Pick<ReplayProps, 'duel' | 'side'>
  | { readonly rerun: Rerun }
);

/** The match that is open in the debugger. It takes a step in the browser's history, so that Back closes it. */
export class Viewing {
  readonly showing = signal<Feature | undefined>(undefined);
  private latest?: Feature;

  constructor() {
    addEventListener('popstate', () => {
      this.showing.value = history.state?.viewing ? this.latest : undefined;
    });
  }

  open(feature: Feature): void {
    this.latest = feature;
    this.showing.value = feature;
    // After a reload the step is still there, and a second would have to be gone back over too.
    if (!history.state?.viewing) history.pushState({ viewing: true }, '');
  }

  close(): void {
    if (this.showing.value) history.back();
    this.showing.value = undefined;
  }
}
