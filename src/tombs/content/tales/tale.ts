// Shorthand for telling tales.
import type { Effect } from '../../rules/definitions/powers.ts';
import type { Story, Tale } from '../../rules/definitions/stories.ts';
import { ENTER } from '../stories/story.ts';

type Reckoning = Tale['reckonings'][number];

/** A level has few spots for stories, so each chapter has a depth to itself. */
interface Chapter extends Pick<Story, 'name' | 'title' | 'text' | 'choices'> {
  readonly depth: number;
}

export function chaptersOf({ name: tale }: Tale, chapters: readonly Chapter[]): Story[] {
  return chapters.map(({ depth, ...chapter }) => ({
    ...chapter,
    tale,
    depths: [depth, depth],
    trigger: ENTER,
  }));
}

/** Notes or endings, in the order that they are written. */
export function byFlag(texts: Readonly<Record<string, string>>): Tale['notes'] {
  return Object.entries(texts).map(([flag, text]) => ({ flag, text }));
}

export function reckoning(flag: string, on: Reckoning['on'], effect: Effect, text: string): Reckoning {
  return { flag, on, effects: [effect], text };
}
