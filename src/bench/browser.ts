// What the benchmarks of the screens share.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium, type Page } from 'playwright';
import { launchOptions } from '../../.ci/chromium.mjs';
import { backupOf } from '../../.ci/tombs-backup.mjs';
import { type Figure, median, percentile } from './report.ts';

export const LAPTOP = { width: 1366, height: 768 };
/** Every screen but a shared link's. */
export const ROUTES = [
  '',
  'tanks',
  'melee',
  'academy',
  'academy/maze',
  'academy/scout-doors',
  'tournament',
  'arenas',
  'tombs',
  'mods',
  'settings',
];
const CPU_SAMPLE_MS = 2000;
const CPU_SAMPLES = 7;
/** A display runs at 60, and timing it over a few seconds is good to about a frame a second. */
const FULL_RATE = 59;

/** Serves the built game for as long as it is being measured. */
export async function whileServed(measure: (address: string) => Promise<Figure[]>): Promise<Figure[]> {
  const server = spawn(process.execPath, ['dist/treads.js', 'serve', '--port', '0', '--json']);
  try {
    const { address } = JSON.parse(String((await once(server.stdout, 'data'))[0]));
    return await measure(address);
  } finally {
    server.kill();
  }
}

/** Measures the built game in Chromium with no GPU. */
export function inChromium(
  measure: (browser: Browser, address: string) => Promise<Figure[]>,
): Promise<Figure[]> {
  return whileServed(async (address) => {
    const browser = await chromium.launch(launchOptions());
    return measure(browser, address).finally(() => browser.close());
  });
}

/** Imports one of the games of e2e/tombs-scenes.ts, and lets its first pictures be made. */
export async function openScene(page: Page, address: string, scene: string): Promise<void> {
  const buffer = backupOf(scene);
  await page.goto(`${address}#/tombs`);
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a backup' }).click();
  await (await choosing).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.locator('.dungeon-screen').waitFor();
  await page.waitForTimeout(3000);
}

/** Returns the function that stops watching, and gives each frame in which the stage was drawn. */
export async function watchFrames(page: Page): Promise<() => Promise<FrameTimes[]>> {
  const watch = await page.evaluateHandle(() => {
    const pen = document.querySelector<HTMLCanvasElement>('[role="img"] > canvas')?.getContext('2d');
    if (!pen) throw new Error('There is no stage.');
    const { clearRect } = pen;
    const frames = new Map<number, FrameTimes>();
    pen.clearRect = (...area): void => {
      const frame = { due: Number(document.timeline.currentTime), began: performance.now(), done: Infinity };
      frames.set(frame.due, frame);
      // A task that is queued during a frame runs once the frame has been painted.
      setTimeout(() => Object.assign(frame, { done: performance.now() }));
      clearRect.apply(pen, area);
    };
    return async (): Promise<FrameTimes[]> => {
      pen.clearRect = clearRect;
      await new Promise((done) => setTimeout(done));
      return [...frames.values()];
    };
  });
  return () => watch.evaluate((stop) => stop());
}

/** Times by the page's clock. */
export interface FrameTimes {
  readonly due: number;
  readonly began: number;
  readonly done: number;
}

export function gapsBetween(frames: readonly FrameTimes[]): number[] {
  return frames.slice(1).map(({ due }, i) => due - frames[i].due);
}

export function frameRate(name: string, gaps: readonly number[]): Figure {
  const fps = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const value = `${fps.toFixed(1)} fps, 99% within ${percentile(gaps, 99).toFixed(0)} ms`;
  return { name: `Frames drawn, ${name}`, value, target: { text: '60 fps', met: fps >= FULL_RATE } };
}

export function idleFigures(blank: CpuShare, idle: Readonly<Record<string, CpuShare>>): Figure[] {
  return [
    { name: 'CPU of a blank page (baseline)', value: blank.text },
    ...Object.entries(idle).map(([name, { text, steady }]) => ({
      name: `CPU of ${name}`,
      value: text,
      target: { text: 'the baseline + 1', met: steady <= blank.steady + 1 },
    })),
  ];
}

export interface CpuShare {
  readonly steady: number;
  readonly text: string;
}

/**
 * The CPU time of all the browser's processes, as a percentage of the time that passed, over several samples.
 * One of them usually holds the garbage collection that follows any activity, so the median is the steady state.
 */
export async function cpuShare(
  browser: Browser,
  page: Page,
  samples: number = CPU_SAMPLES,
): Promise<CpuShare> {
  const session = await browser.newBrowserCDPSession();
  const seconds = async (): Promise<number> =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  const shares: number[] = [];
  await page.waitForTimeout(CPU_SAMPLE_MS);
  while (shares.length < samples) {
    const before = await seconds();
    await page.waitForTimeout(CPU_SAMPLE_MS);
    shares.push((((await seconds()) - before) / (CPU_SAMPLE_MS / 1000)) * 100);
  }
  return {
    steady: median(shares),
    text: `${median(shares).toFixed(1)}% of a core, worst ${Math.max(...shares).toFixed(1)}%`,
  };
}
