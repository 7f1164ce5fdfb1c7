// Whether memory keeps growing. Caches and compiled code fill in the first half of a run, so the second half is judged.
import type { CDPSession, Page } from 'playwright';
import { inChromium, LAPTOP, openScene, ROUTES } from './browser.ts';
import type { Figure } from './report.ts';

const CHANGES = 200;
const GLANCE_MS = 200;
const STEPS = 10_000;
const MOST_GROWTH_MIB = 1;
/** A full log's lines differ in size, so it holds more at one look than at another. */
const MOST_NEW_NODES = 100;
const MOST_NEW_LISTENERS = 10;

interface Held {
  readonly heap: number;
  readonly nodes: number;
  readonly listeners: number;
}

export function benchMemory(): Promise<Figure[]> {
  return inChromium(async (browser, address) => {
    const page = await browser.newPage({ viewport: LAPTOP, serviceWorkers: 'block' });
    const session = await page.context().newCDPSession(page);
    await openScene(page, address, 'marathon');
    // Battles are then shown at once.
    for (const _ of ['fast', 'instant']) await page.keyboard.press('v');
    return [
      ...(await growth(session, '10,000 steps', () => walk(page, STEPS / 2))),
      ...(await growth(session, '200 changes of screen', () => tour(page, CHANGES / 2))),
    ];
  });
}

async function growth(session: CDPSession, name: string, half: () => Promise<void>): Promise<Figure[]> {
  await half();
  const midway = await held(session);
  await half();
  const end = await held(session);
  const row = (what: string, part: keyof Held, most: number, digits: number): Figure => ({
    name: `${name}: ${what}`,
    value: `${midway[part].toFixed(digits)} midway, then ${end[part].toFixed(digits)}`,
    target: { text: `growth under ${most}`, met: end[part] - midway[part] < most },
  });
  return [
    row('heap in MiB', 'heap', MOST_GROWTH_MIB, 1),
    row('DOM nodes', 'nodes', MOST_NEW_NODES, 0),
    row('listeners', 'listeners', MOST_NEW_LISTENERS, 0),
  ];
}

async function held(session: CDPSession): Promise<Held> {
  for (const _ of ['script', 'the DOM that it held']) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { heap: (usedSize + backingStorageSize) / 2 ** 20, nodes, listeners: jsEventListeners };
}

/** Goes round the screens, and ends on the same one each time. */
async function tour(page: Page, changes: number): Promise<void> {
  for (let left = changes; left > 0; left--) {
    await page.evaluate((route) => location.assign(`#/${route}`), ROUTES[(left - 1) % ROUTES.length]);
    await page.waitForTimeout(GLANCE_MS);
    // A locator holds on to no element, as a handle would.
    await page.locator('main:not([aria-busy])').waitFor();
  }
}

/** Wanders by the screen's own buttons, and fights whatever comes. */
function walk(page: Page, steps: number): Promise<void> {
  return page.evaluate(async (wanted) => {
    const button = (selector: string): HTMLElement | undefined =>
      [...document.querySelectorAll<HTMLElement>(`.dungeon-screen ${selector}`)].at(-1);
    let presses = 0;
    const press = async (selector: string): Promise<void> => {
      button(selector)?.click();
      // A frame after every press would make this take ten minutes.
      await new Promise<void>((done) => (++presses % 10 === 0 ? setTimeout(done) : queueMicrotask(done)));
    };
    const isOpenAhead = (): boolean =>
      /Ahead: (open|a door)/.test(document.querySelector('#view-account')?.textContent ?? '');

    for (let taken = 0, tries = 0; taken < wanted; tries++) {
      if (tries > wanted * 20) throw new Error(`The walk stuck after ${taken} steps.`);
      const mode = document.querySelector('.dungeon-screen')?.getAttribute('data-mode');
      if (mode !== 'exploring') {
        await press(mode === 'event' ? '.command-panel button' : '[data-key~="use"]');
        continue;
      }
      if (!isOpenAhead()) {
        await press('[data-key="turnLeft"]');
        continue;
      }
      await press('[data-key="forward"]');
      if (++taken % 7 === 0) await press('[data-key="turnRight"]');
    }
  }, steps);
}
