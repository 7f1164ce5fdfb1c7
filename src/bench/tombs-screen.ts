import type { Browser, Page } from 'playwright';
import {
  cpuShare,
  type FrameTimes,
  frameRate,
  gapsBetween,
  idleFigures,
  inChromium,
  LAPTOP,
  openScene,
  watchFrames,
} from './browser.ts';
import { type Figure, percentile } from './report.ts';

/** A step forward, a look to each side, and a step back. */
const STROLL = ['w', 'a', 'd', 'd', 'a', 's'];
const STROLLS = 9;
/** Keys follow each other just within a glide, so the view never rests. Then they come far enough apart that it does. */
const WALKING_MS = 130;
const PAUSING_MS = 400;
const MOST_LAG_MS = 50;

/** Frames and lag while the party walks and fights, by real key presses, and CPU while it stands. */
export function benchTombsScreen(): Promise<Figure[]> {
  return inChromium(measure);
}

async function measure(browser: Browser, address: string): Promise<Figure[]> {
  const page = await browser.newPage({ viewport: LAPTOP });
  const blank = await cpuShare(browser, page);
  await openScene(page, address, 'stroll');
  const lags: number[] = [];
  const figures = await smoothness(page, 'walking', () => stroll(page, WALKING_MS, lags));
  await stroll(page, PAUSING_MS, lags);
  const lag = percentile(lags, 95);
  figures.push({
    name: 'Key press to painted frame, 95% within',
    value: `${lag.toFixed(0)} ms`,
    target: { text: `under ${MOST_LAG_MS} ms`, met: lag < MOST_LAG_MS },
  });
  const idle = await cpuShare(browser, page);
  await page.close();

  for (const deviceScaleFactor of [1, 2]) {
    const field = await browser.newPage({ viewport: LAPTOP, deviceScaleFactor });
    await openScene(field, address, 'fullBattle');
    figures.push(...(await smoothness(field, `36 foes, ratio ${deviceScaleFactor}`, () => fight(field))));
    await field.close();
  }
  return [...figures, ...idleFigures(blank, { 'a party standing still': idle })];
}

/** Adds to `lags` the time from each key press to the end of the first frame that shows it. */
async function stroll(page: Page, pace: number, lags: number[]): Promise<FrameTimes[]> {
  const heard = await page.evaluateHandle(() => {
    const presses: { pressed: number; handled: number }[] = [];
    addEventListener(
      'keydown',
      ({ timeStamp }) => presses.push({ pressed: timeStamp, handled: performance.now() }),
      true,
    );
    return presses;
  });
  const stop = await watchFrames(page);
  for (const key of Array.from({ length: STROLLS }, () => STROLL).flat())
    await Promise.all([page.keyboard.press(key), new Promise((done) => setTimeout(done, pace))]);
  const frames = await stop();
  if ((await page.locator('.dungeon-screen').getAttribute('data-mode')) !== 'exploring')
    throw new Error('Something cut the walk short.');
  for (const { pressed, handled } of await heard.jsonValue())
    lags.push((frames.find(({ began }) => began >= handled)?.done ?? Infinity) - pressed);
  return frames;
}

/** One whole round, blow by blow. */
async function fight(page: Page): Promise<FrameTimes[]> {
  const stop = await watchFrames(page);
  await page.keyboard.press('f');
  await page.locator('.dungeon-screen[data-mode="playing"]').waitFor();
  await page.waitForFunction(
    () => !document.querySelector('.dungeon-screen[data-mode="playing"]'),
    undefined,
    {
      polling: 200,
    },
  );
  return stop();
}

/** Gives the main thread's CPU time so far, in milliseconds. Other programs sway it less than they do the frame rate. */
async function stopwatch(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) * 1000;
  };
}

/** The frame rate and the cost of a frame, while something is done. */
async function smoothness(page: Page, name: string, act: () => Promise<FrameTimes[]>): Promise<Figure[]> {
  const spent = await stopwatch(page);
  const frames = await act();
  const value = `${((await spent()) / frames.length).toFixed(1)} ms`;
  return [frameRate(name, gapsBetween(frames)), { name: `CPU for each frame, ${name}`, value }];
}
