import type { Browser, Page } from 'playwright';
import { backupOf } from '../../.ci/tombs-backup.mjs';
import {
  cpuShare,
  type Frame,
  frameRate,
  gapsBetween,
  idleFigures,
  inChromium,
  LAPTOP,
  watchFrames,
} from './browser.ts';
import { type Figure, median, percentile } from './report.ts';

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
  await open(page, address, 'stroll');
  const walking = await stroll(page, WALKING_MS);
  const pausing = await stroll(page, PAUSING_MS);
  const lag = percentile([...walking.lags, ...pausing.lags], 95);
  const figures: Figure[] = [
    frameRate('walking', gapsBetween(walking.frames)),
    effort('walking', walking.frames),
    {
      name: 'Key press to painted frame, 95% within',
      value: `${lag.toFixed(0)} ms`,
      target: { text: `under ${MOST_LAG_MS} ms`, met: lag < MOST_LAG_MS },
    },
  ];
  const idle = await cpuShare(browser, page);
  await page.close();

  for (const deviceScaleFactor of [1, 2]) {
    const field = await browser.newPage({ viewport: LAPTOP, deviceScaleFactor });
    await open(field, address, 'fullBattle');
    const frames = await fight(field);
    const name = `36 foes, pixel ratio ${deviceScaleFactor}`;
    figures.push(frameRate(name, gapsBetween(frames)), effort(name, frames));
    await field.close();
  }
  return [...figures, ...idleFigures('a party standing still', blank, idle)];
}

async function open(page: Page, address: string, scene: string): Promise<void> {
  const buffer = backupOf(scene);
  await page.goto(`${address}#/tombs`);
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a backup' }).click();
  await (await choosing).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.locator('.delve').waitFor();
  await page.waitForTimeout(3000);
}

async function stroll(page: Page, pace: number): Promise<{ frames: Frame[]; lags: number[] }> {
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
  if ((await page.locator('.delve').getAttribute('data-mode')) !== 'exploring')
    throw new Error('Something cut the walk short.');
  const lags = (await heard.jsonValue()).map(
    ({ pressed, handled }) => (frames.find(({ began }) => began >= handled)?.done ?? Infinity) - pressed,
  );
  return { frames, lags };
}

/** One whole round, blow by blow. */
async function fight(page: Page): Promise<Frame[]> {
  const stop = await watchFrames(page);
  await page.keyboard.press('f');
  await page.locator('.delve[data-mode="playing"]').waitFor();
  await page.waitForFunction(() => !document.querySelector('.delve[data-mode="playing"]'), undefined, {
    polling: 200,
  });
  return stop();
}

function effort(name: string, frames: readonly Frame[]): Figure {
  const times = frames.map(({ due, done }) => done - due);
  return {
    name: `Time to paint, ${name}`,
    value: `${median(times).toFixed(1)} ms, 95% within ${percentile(times, 95).toFixed(1)}`,
  };
}
