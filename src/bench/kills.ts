import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BrowserContext, chromium, type Page } from 'playwright';
import { launchOptions } from '../../.ci/chromium.mjs';
import { nextState, rollBelow, seedFrom } from '../engine/index.ts';
import { LAPTOP, whileServed } from './browser.ts';
import type { Figure } from './report.ts';

const KILLS = Number(process.env.KILLS ?? 50);
const SEED = process.env.SEED ?? 'kills';
const PLAY_MS = { least: 200, most: 1500 };
const WARM_UP = { saves: 4, ms: 30_000 };
const PARTY_SIZE = 6;

/** Kills a browser at random moments of play. Each start on the same profile checks what the last one left. */
export function benchKills(): Promise<Figure[]> {
  if (!Number.isInteger(KILLS) || KILLS < 1) throw new Error('KILLS must be a whole number, from 1.');
  const profile = mkdtempSync(join(tmpdir(), 'treads-kills-'));
  return whileServed((address) => measure(profile, `${address}#/tombs`)).finally(() =>
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 }),
  );
}

async function measure(profile: string, address: string): Promise<Figure[]> {
  let [random, whole, saves] = [seedFrom(SEED), 0, 0];
  for (let kills = 0; kills <= KILLS; kills++) {
    const context = await chromium.launchPersistentContext(profile, {
      ...launchOptions(),
      viewport: LAPTOP,
      reducedMotion: 'reduce',
    });
    try {
      const [page] = context.pages();
      await page.goto(address);
      const fault = kills === 0 ? await beginGame(page) : await resumeGame(page, saves);
      if (fault) {
        console.error(`After kill ${kills}: ${fault}`);
        process.exitCode = 1;
        break;
      }
      whole = kills;
      if (kills === KILLS) break;
      random = nextState(random);
      saves = await playUntilKilled(context, PLAY_MS.least + rollBelow(random, PLAY_MS.most - PLAY_MS.least));
    } finally {
      await context.close();
    }
  }
  return [
    { name: 'Saves seen in storage', value: String(saves) },
    {
      name: 'Kills after which the save opened whole',
      value: `${whole} of ${KILLS}`,
      target: { text: 'every one', met: whole === KILLS },
    },
  ];
}

async function beginGame(page: Page): Promise<undefined> {
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  await press('New game');
  await page.getByLabel('Seed').fill(SEED);
  for (const name of ['Begin', 'Recruit a party', 'Quit', 'Continue']) await press(name);
}

/** Resolves to what is wrong. The title screen has checked the checksums, maps and world of both slots. */
async function resumeGame(page: Page, savesSeen: number): Promise<string | undefined> {
  await page.getByRole('button', { name: 'New game' }).waitFor();
  const [complaint] = await page.getByRole('alert').allTextContents();
  if (complaint) return complaint;
  const latest = await latestSave(page);
  if (latest < savesSeen) return `save ${savesSeen} had been stored, and the latest is now ${latest}.`;
  await page.getByRole('button', { name: 'Continue', exact: true }).click();
  const cards = page.getByRole('region', { name: 'The party' }).getByRole('button');
  await cards.first().waitFor();
  const size = await cards.count();
  return size === PARTY_SIZE ? undefined : `the party has ${size} members.`;
}

/** Resolves to the number of the latest save that was seen in storage. */
async function playUntilKilled(context: BrowserContext, ms: number): Promise<number> {
  const [page] = context.pages();
  const session = await context.browser()?.newBrowserCDPSession();
  const processes = (await session?.send('SystemInfo.getProcessInfo'))?.processInfo;
  const pid = processes?.find(({ type }) => type === 'browser')?.id;
  if (!pid) throw new Error('The browser did not give its process id.');

  let seen = await latestSave(page);
  await page.evaluate(comeAndGo);
  // The clock starts once saves are flowing, so that no kill falls on a page that is still loading.
  const [warm, patience] = [seen + WARM_UP.saves, AbortSignal.timeout(WARM_UP.ms)];
  while (seen < warm) {
    if (patience.aborted) throw new Error('The game is not saving.');
    seen = await latestSave(page);
  }
  const closed = context.waitForEvent('close');
  void sleep(ms).then(() => process.kill(pid, 'SIGKILL'));
  while (!page.isClosed()) {
    seen = await latestSave(page).catch(() => seen);
    await sleep(50);
  }
  await closed;
  return seen;
}

/** In the page: goes in and out of the dungeon as fast as it can, since each way autosaves, and saves by hand too. */
function comeAndGo(): void {
  const press = (name: RegExp): void =>
    [...document.querySelectorAll('button')]
      .find((button) => name.test(button.ariaLabel ?? button.textContent ?? ''))
      ?.click();
  setInterval(() => press(/^Enter |Climb out to town/), 20);
  setInterval(() => press(/^Save$/), 70);
}

function latestSave(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const opening = indexedDB.open('treads-and-tombs');
        opening.onsuccess = (): void => {
          const keys = opening.result.transaction('shelf').objectStore('shelf').getAllKeys();
          keys.onsuccess = (): void =>
            resolve(
              Math.max(
                ...keys.result.map((key) => Number(/^tombs-save\D+(\d+)/.exec(String(key))?.[1] ?? 0)),
              ),
            );
          opening.result.close();
        };
      }),
  );
}
