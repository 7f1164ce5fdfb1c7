import { buildTextures, type LevelStyle } from './level-textures.ts';

const SLICE_MS = 8;
const REST_MS = 10;

/** Builds the textures of the levels that may come next, so that none is dark when the party gets there. */
export class TexturePreloader {
  private expected = '';
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** It works only when `isFree`, so as to take no time from a step or a blow. */
  constructor(private readonly isFree: () => boolean) {}

  /** The likeliest first. They take the place of any that were expected before. */
  expect(levels: readonly LevelStyle[]): void {
    const expected = levels.map(({ style, depth }) => `${style} ${depth}`).join();
    if (expected === this.expected) return;
    this.expected = expected;
    clearTimeout(this.timer);
    const job = buildTextures(levels);
    const work = (): void => {
      const until = performance.now() + SLICE_MS;
      while (this.isFree() && performance.now() < until) if (job.next().done) return;
      this.timer = setTimeout(work, REST_MS);
    };
    this.timer = setTimeout(work, REST_MS);
  }
}
