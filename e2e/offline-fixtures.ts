import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import type { BrowserContext } from '@playwright/test';
import sirv from 'sirv';
import { launchOptions } from '../.ci/chromium.mjs';
import { test as base, expect } from './fixtures.ts';

const SUB_PATH = '/class/games/';

/** A static host at its least helpful: a sub-path, and every file may be cached for a day. */
export class Host {
  /** Files that it serves in place of the site's own, by the end of their paths. */
  swapped = {};
  requests = 0;
  private files;
  private readonly server = createServer((request, response) => {
    this.requests++;
    const swap = Object.entries(this.swapped).find(([name]) => request.url.endsWith(name));
    if (swap) return response.writeHead(200, { 'content-type': swap[1].type }).end(swap[1].body);
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    this.files(request, response);
  });

  async start() {
    this.publish('dist/web');
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${this.server.address().port}${SUB_PATH}`;
  }

  publish(folder) {
    this.files = sirv(folder, { maxAge: 86_400 });
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** Builds a copy of the project whose Tombs and tournament worker differ. */
function buildNextVersion(folder) {
  const sources = readdirSync('.').filter((name) => /^(src|assets|\.ci)$|\.(html|json|mjs)$/.test(name));
  for (const name of sources) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  appendFileSync(join(folder, 'src/tombs/view/index.tsx'), "document.body.dataset.tombs = 'next';");
  appendFileSync(join(folder, 'src/app/tournament-worker.ts'), 'throw new Error();');
  execFileSync(process.execPath, ['esbuild.config.mjs'], { cwd: folder });
  return join(folder, 'dist/web');
}

export const test = base.extend({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = new Host();
    await use(host);
    host.stop();
  },
  /** The folder of a later version's site. */
  next: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    ({}, use, { project, workerIndex }) =>
      use(buildNextVersion(join(project.outputDir, `next-${workerIndex}`))),
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: async ({ host }, use) => use(await host.start()),
  /** Closes the browser if it is open, and starts it on the same profile. Only a whole Chromium with a profile can install. */
  restart: async ({ playwright, baseURL }, use, info) => {
    let browser: BrowserContext | undefined;
    await use(async () => {
      await browser?.close();
      browser = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), {
        ...launchOptions(),
        baseURL,
      });
      return browser.pages()[0];
    });
    await browser?.close();
  },
});

export async function visitHome(page) {
  await page.goto('');
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 30_000 });
}

export async function playTanks(page) {
  await page.goto('#/tanks');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByRole('button', { name: 'Skip to result' }).click();
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
}

export async function playTournament(page) {
  await page.goto('#/tournament');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files' }).click();
  await (await choosing).setFiles(['assets/programs/hunter.asm', 'assets/programs/spinner.asm']);
  await page.getByRole('button', { name: /^Play \d+ matches/ }).click();
  await expect(page.getByRole('rowheader').first()).toHaveText('hunter', { timeout: 15_000 });
}

export { expect };
