import type { Browser } from 'playwright';
import { cpuShare, frameRate, gapsBetween, idleFigures, inChromium, LAPTOP, watchFrames } from './browser.ts';
import type { Figure } from './report.ts';

const SAMPLE_MS = 6000;

/** Frames while a match runs, and CPU while none does. */
export function benchArenaScreen(): Promise<Figure[]> {
  return inChromium(measure);
}

async function measure(browser: Browser, address: string): Promise<Figure[]> {
  const page = await browser.newPage({ viewport: LAPTOP });
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  const blank = await cpuShare(browser, page);
  await page.goto(`${address}#/tanks`);

  const figures: Figure[] = [];
  for (const [zoom, speed, name] of [
    ['Whole field', '2', 'whole field, 1×'],
    ['Blue', '2', 'close up, 1×'],
    ['Both tanks', '4', 'both tanks, 4×'],
  ]) {
    await page.getByLabel('Zoom').selectOption(zoom);
    await page.getByRole('slider', { name: 'Speed' }).fill(speed);
    await press('Run');
    await page.waitForTimeout(1000);
    const stop = await watchFrames(page);
    await page.waitForTimeout(SAMPLE_MS);
    figures.push(frameRate(name, gapsBetween(await stop())));
    await press('Reset');
  }

  await press('Step');
  return [...figures, ...idleFigures(blank, { 'a paused match': await cpuShare(browser, page) })];
}
