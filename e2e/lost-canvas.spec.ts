import { launchOptions } from '../.ci/chromium.mjs';
import { expect, test } from './tombs-fixtures.ts';

// Canvases then live in the GPU process, with or without a real GPU, and are lost with it.
const { executablePath, args } = launchOptions();
test.use({
  launchOptions: {
    executablePath,
    args: [
      ...args.filter((flag) => flag !== '--disable-gpu'),
      '--use-angle=swiftshader',
      '--ignore-gpu-blocklist',
      '--disable-gpu-process-crash-limit',
    ],
  },
  viewport: { width: 1000, height: 600 },
  contextOptions: { reducedMotion: 'reduce' },
});

/** Each canvas on the page, shrunk to a few brightnesses. It reads a copy, since a canvas that is read leaves the GPU. */
function sampleCanvases(page) {
  return page.locator('canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const pen = new OffscreenCanvas(24, 24).getContext('2d', { willReadFrequently: true });
      pen.drawImage(canvas, 0, 0, 24, 24);
      return [...pen.getImageData(0, 0, 24, 24).data];
    }),
  );
}

/** The canvases, by number, that differ from how they were. */
async function changedSince(page, before) {
  const now = await sampleCanvases(page);
  // A repainted edge may be smoothed differently, so it takes the mean. A blank canvas is some 30 away.
  const distance = (pixels, at) =>
    pixels.reduce((sum, value, i) => sum + Math.abs(value - now[at][i]), 0) / pixels.length;
  return before.flatMap((pixels, at) => (distance(pixels, at) > 1 ? at : []));
}

async function expectRedrawn(page, browser) {
  let before = [];
  await expect(async () => {
    before = await sampleCanvases(page);
    expect(before.length).toBeGreaterThan(0);
    for (const pixels of before) expect(new Set(pixels).size).toBeGreaterThan(2);
    await page.waitForTimeout(1000);
    expect(await changedSince(page, before)).toEqual([]);
  }).toPass();

  const watch = await page.evaluateHandle(() => ({
    lost: new Promise((done) => addEventListener('contextrestored', done, { capture: true })),
  }));
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await watch.evaluate(({ lost }) => lost);
  await expect.poll(() => changedSince(page, before), { timeout: 40_000 }).toEqual([]);
}

test('the arena is drawn again after a GPU reset', async ({ page, tanks, browser }) => {
  await expect(tanks.account).toBeAttached();
  await expectRedrawn(page, browser);
});

test('the corridor, the portraits and the map are drawn again after a GPU reset', async ({
  page,
  tombs,
  browser,
}) => {
  await tombs.newGame();
  await tombs.enter();
  await expect(page.locator('.darkness')).toHaveCount(0);
  await tombs.choose('Map');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectRedrawn(page, browser);
});

test('monsters are drawn again after a GPU reset', async ({ page, tombs, browser }) => {
  await tombs.importScene('veterans');
  await tombs.settle();
  await expectRedrawn(page, browser);
});
