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
  async function sample(zoom: string, speed: string, name: string): Promise<void> {
    await page.getByLabel('Zoom').selectOption(zoom);
    await page.getByRole('slider', { name: 'Speed' }).fill(speed);
    await press('Run');
    await page.waitForTimeout(1000);
    const stop = await watchFrames(page);
    await page.waitForTimeout(SAMPLE_MS);
    figures.push(frameRate(name, gapsBetween(await stop())));
    await press('Reset');
  }

  await sample('Whole field', '2', 'whole field, 1×');
  await sample('Blue', '2', 'close up, 1×');
  await sample('Both tanks', '4', 'both tanks, 4×');

  await page.goto(`${address}#/melee`);
  await press('Two teams');
  for (let added = 0; added < 4; added++) await press('Add a tank');
  await sample('Whole field', '2', 'a melee of eight, whole field, 1×');
  await sample('All tanks', '4', 'a melee of eight, all tanks, 4×');

  await press('Step');
  return [...figures, ...idleFigures(blank, { 'a paused match': await cpuShare(browser, page) })];
}
