// npm run build && node .ci/draw-install-pictures.mjs
// Redraws the manifest's icons from assets/icon.svg, and takes its screenshots from the built game.
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { chromium } from 'playwright';
import sirv from 'sirv';
import { launchOptions } from './chromium.mjs';
import { backupOf } from './tombs-backup.mjs';

const FOLDER = 'assets/install';
/** A mask may cut away all but a circle of 80% of the width. Apple rounds the corners itself. */
const ICONS = [
  { name: 'any', sizes: [192, 512], margin: 0 },
  { name: 'maskable', sizes: [192, 512], margin: 13 },
  { name: 'apple', sizes: [180], margin: 3 },
];
const SCREENS = {
  wide: { viewport: { width: 1366, height: 768 } },
  narrow: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

const server = createServer(sirv('dist/web'));
await once(server.listen(0, '127.0.0.1'), 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
const browser = await chromium.launch(launchOptions());
for (const folder of ['icons', 'screenshots']) await mkdir(`${FOLDER}/${folder}`, { recursive: true });

const icon = await readFile('assets/icon.svg', 'base64');
const easel = await browser.newPage();
for (const { name, sizes, margin } of ICONS) {
  await easel.setContent(`<body style="margin: 0; background: ${margin ? '#12223c' : 'none'}">
    <img src="data:image/svg+xml;base64,${icon}" style="position: fixed; inset: ${margin}%; width: ${100 - 2 * margin}%">`);
  for (const size of sizes) {
    await easel.setViewportSize({ width: size, height: size });
    await easel.screenshot({ path: `${FOLDER}/icons/${name}-${size}.png`, omitBackground: true });
  }
}

for (const [shape, device] of Object.entries(SCREENS)) {
  const page = await browser.newPage({ ...device, baseURL: `http://127.0.0.1:${port}/` });
  // Playwright's own screenshots cannot be WebP.
  const session = await page.context().newCDPSession(page);
  const shoot = async (/** @type {string} */ game) => {
    const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 75 });
    await writeFile(`${FOLDER}/screenshots/${game}-${shape}.webp`, data, 'base64');
  };

  await page.goto('#/tanks');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.waitForFunction(() => Number(document.querySelector('.turn-count strong')?.textContent) >= 14);
  await shoot('tanks');

  await page.goto('#/tombs');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a backup' }).click();
  const buffer = backupOf('fullBattle');
  await (await choosing).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByRole('region', { name: 'Orders' }).waitFor();
  // Until the monsters have come in, and the notice of the import has gone.
  await page.waitForTimeout(7000);
  await shoot('tombs');
  await page.close();
}
await browser.close();
server.close();
