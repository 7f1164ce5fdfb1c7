import { type CpuShare, cpuShare, idleFigures, inChromium, LAPTOP, ROUTES } from './browser.ts';
import type { Figure } from './report.ts';

const SAMPLES = 5;

/** CPU on each screen as it is left alone, and in the Tombs' town. */
export function benchIdling(): Promise<Figure[]> {
  return inChromium(async (browser, address) => {
    const page = await browser.newPage({ viewport: LAPTOP, serviceWorkers: 'block' });
    const blank = await cpuShare(browser, page, SAMPLES);
    const idle: Record<string, CpuShare> = {};
    for (const route of ROUTES) {
      await page.goto(`${address}#/${route}`);
      await page.locator('main').waitFor();
      idle[`#/${route}`] = await cpuShare(browser, page, SAMPLES);
    }
    await page.goto(`${address}#/tombs`);
    for (const name of ['New game', 'Begin', 'Recruit a party'])
      await page.getByRole('button', { name, exact: true }).click();
    idle['the town'] = await cpuShare(browser, page, SAMPLES);
    return idleFigures(blank, idle);
  });
}
