// Saving and loading with as much as a player can have.
import type { Page } from 'playwright';
import { LADDER } from '../tanks/index.ts';
import { inChromium, LAPTOP, openScene } from './browser.ts';
import { type Figure, median } from './report.ts';

const PROGRAMS = 1000;
const ROUNDS = 7;
const MOST_MS = 100;

/** What the page notes of its storage, by its own clock. */
interface Marks {
  /** When it first asked for the Tombs' saves. */
  asked?: number;
  /** When each write was committed. */
  written: number[];
}
type Watched = typeof globalThis & { marks: Marks };

function watchStorage(): void {
  const marks: Marks = { written: [] };
  (globalThis as Watched).marks = marks;
  const { getAll, put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAll = function (this: IDBObjectStore, range: IDBKeyRange): IDBRequest {
    if (String(range?.lower).startsWith('tombs-')) marks.asked ??= performance.now();
    return getAll.call(this, range);
  };
  IDBObjectStore.prototype.put = function (this: IDBObjectStore, ...given): IDBRequest<IDBValidKey> {
    this.transaction.addEventListener('complete', () => marks.written.push(performance.now()));
    return put.apply(this, given);
  };
}

export function benchStorage(): Promise<Figure[]> {
  return inChromium(async (browser, address) => {
    const page = await browser.newPage({ viewport: LAPTOP, serviceWorkers: 'block' });
    await page.addInitScript(watchStorage);
    await openScene(page, address, 'hoard');
    await fillLibrary(page);

    const saves = await rounds(() => timeToStore(page, '.status-strip button[title*="manual"]'));
    let kept = 0;
    for (let round = 0; round < ROUNDS; round++) kept += Number(await survivesReload(page));
    await page.getByRole('button', { name: 'Quit' }).click();
    const loads = await rounds(() => timeToTitle(page));

    await page.goto(`${address}#/tanks`);
    const opens = await rounds(() => timeToLibrary(page));
    const stores = await rounds(() => timeToSaveProgram(page));
    return [
      timing('Saving the Tombs', saves),
      timing('Loading it, in a new page', loads),
      timing('Saving a program', stores),
      timing('Opening the library', opens),
      {
        name: 'Moves kept by a reload just after',
        value: `${kept} of ${ROUNDS}`,
        target: { text: 'all', met: kept === ROUNDS },
      },
    ];
  });
}

async function rounds(measure: () => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < ROUNDS) times.push(await measure());
  return times;
}

function timing(name: string, times: readonly number[]): Figure {
  return {
    name,
    value: `${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)}`,
    target: { text: `under ${MOST_MS} ms`, met: median(times) < MOST_MS },
  };
}

async function fillLibrary(page: Page): Promise<void> {
  const programs = Array.from({ length: PROGRAMS }, (_, n) => ({
    ...{ id: `bench-${n}`, name: `program ${n}`, savedAt: n },
    source: LADDER[n % LADDER.length].source,
  }));
  await page.evaluate(async (all) => {
    const opening = indexedDB.open('treads-and-tombs');
    await new Promise((done) => opening.addEventListener('success', done));
    const filling = opening.result.transaction('shelf', 'readwrite');
    for (const data of all) filling.objectStore('shelf').put({ version: 1, data }, `program/${data.id}`);
    await new Promise((done) => filling.addEventListener('complete', done));
    opening.result.close();
  }, programs);
}

/** From the press of a button to the commit of what it writes. */
async function timeToStore(page: Page, button: string): Promise<number> {
  await page.waitForTimeout(500);
  return page.locator(button).evaluate(async (element: HTMLElement) => {
    const { written } = (globalThis as Watched).marks;
    written.length = 0;
    const pressed = performance.now();
    element.click();
    while (written.length === 0) await new Promise((done) => setTimeout(done, 20));
    return written[0] - pressed;
  });
}

async function survivesReload(page: Page): Promise<boolean> {
  const where = (): Promise<string | null> => page.locator('.bearing').textContent();
  const before = await where();
  await page.keyboard.press('d');
  const after = await where();
  await page.reload();
  return after !== before && (await where()) === after;
}

/** From asking storage for the saves to offering Continue, with the autosave and the manual save both opened. */
async function timeToTitle(page: Page): Promise<number> {
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  await page.reload({ waitUntil: 'commit' });
  return page.evaluate(
    () =>
      new Promise<number>((done) => {
        new MutationObserver(() => {
          const { asked } = (globalThis as Watched).marks;
          if (asked && document.body.textContent.includes('Load the manual save'))
            done(performance.now() - asked);
        }).observe(document, { childList: true, subtree: true });
      }),
  );
}

/** From the press of Open to the frame that lists the programs. */
async function timeToLibrary(page: Page): Promise<number> {
  await page.waitForTimeout(500);
  const open = page.locator('#blue').getByRole('button', { name: 'Open', exact: true });
  const time = await open.evaluate(async (element: HTMLElement) => {
    const pressed = performance.now();
    element.click();
    do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (!document.querySelector('.library')?.textContent.includes('program 999'));
    return performance.now() - pressed;
  });
  await page.keyboard.press('Escape');
  return time;
}

async function timeToSaveProgram(page: Page): Promise<number> {
  await page.locator('#blue').getByRole('button', { name: 'Open', exact: true }).click();
  await page.locator('.library-entry').first().click();
  await page.getByRole('textbox', { name: "Blue's program" }).pressSequentially('; more\n');
  return timeToStore(page, '#blue button[aria-label^="Save"]');
}
