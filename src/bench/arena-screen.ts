import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium, type Page } from 'playwright';
import { launchOptions } from '../../.ci/chromium.mjs';
import { type Figure, median, percentile } from './report.ts';

const SAMPLE_MS = 6000;
const CPU_SAMPLE_MS = 2000;
const CPU_SAMPLES = 7;
/** A display runs at 60, and timing it over a few seconds is good to about a frame a second. */
const FULL_RATE = 59;

/** The built game in Chromium with no GPU: frames while a match runs, and CPU while none does. */
export async function benchArenaScreen(): Promise<Figure[]> {
  const server = spawn(process.execPath, ['dist/treads.js', 'serve', '--port', '0', '--json']);
  try {
    const { address } = JSON.parse(String((await once(server.stdout, 'data'))[0]));
    const browser = await chromium.launch(launchOptions());
    return await measure(browser, address).finally(() => browser.close());
  } finally {
    server.kill();
  }
}

async function measure(browser: Browser, address: string): Promise<Figure[]> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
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
    const gaps = await frameGaps(page);
    await press('Reset');
    const fps = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    const value = `${fps.toFixed(1)} fps, 99% within ${percentile(gaps, 99).toFixed(0)} ms`;
    figures.push({ name: `Frames drawn, ${name}`, value, target: { text: '60 fps', met: fps >= FULL_RATE } });
  }

  await press('Step');
  const idle = await cpuShare(browser, page);
  return [
    ...figures,
    { name: 'CPU of a blank page (baseline)', value: blank.text },
    {
      name: 'CPU of a paused match',
      value: idle.text,
      target: { text: 'the baseline + 1', met: idle.steady <= blank.steady + 1 },
    },
  ];
}

/** The times between the display's frames in which the arena was drawn. */
async function frameGaps(page: Page): Promise<number[]> {
  await page.waitForTimeout(1000);
  return page.evaluate(async (lasting) => {
    const pen = document.querySelector('canvas')?.getContext('2d');
    if (!pen) throw new Error('There is no arena.');
    const { clearRect } = pen;
    const frames = new Set<number>();
    pen.clearRect = (...area): void => {
      frames.add(Number(document.timeline.currentTime));
      clearRect.apply(pen, area);
    };
    await new Promise((done) => setTimeout(done, lasting));
    pen.clearRect = clearRect;
    const times = [...frames];
    return times.slice(1).map((time, i) => time - times[i]);
  }, SAMPLE_MS);
}

/**
 * The CPU time of all the browser's processes, as a percentage of the time that passed, over several samples.
 * One of them usually holds the garbage collection that follows any activity, so the median is the steady state.
 */
async function cpuShare(browser: Browser, page: Page): Promise<{ steady: number; text: string }> {
  const session = await browser.newBrowserCDPSession();
  const seconds = async (): Promise<number> =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  const shares: number[] = [];
  await page.waitForTimeout(CPU_SAMPLE_MS);
  while (shares.length < CPU_SAMPLES) {
    const before = await seconds();
    await page.waitForTimeout(CPU_SAMPLE_MS);
    shares.push((((await seconds()) - before) / (CPU_SAMPLE_MS / 1000)) * 100);
  }
  return {
    steady: median(shares),
    text: `${median(shares).toFixed(1)}% of a core, worst ${Math.max(...shares).toFixed(1)}%`,
  };
}
