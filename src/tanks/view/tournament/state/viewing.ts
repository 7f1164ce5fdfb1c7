import { signal } from '@preact/signals';
import type { ReplayProps } from '../../replay/index.ts';

export interface Feature extends Pick<ReplayProps, 'duel' | 'turn' | 'side' | 'exercise'> {
  /** If they are not the classroom's own. */
  readonly ruleset?: ReplayProps['ruleset'];
  readonly title: string;
  readonly caption: string;
}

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
    history.pushState({ viewing: true }, '');
  }

  close(): void {
    if (this.showing.value) history.back();
    this.showing.value = undefined;
  }
}
