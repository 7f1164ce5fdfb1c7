import type { Browser, CDPSession, Page } from 'playwright';
import { DEFAULT_ARENA, tanksRuleset } from '../tanks/index.ts';
import {
  afterSteps,
  afterTurn,
  MatchRun,
  Recording,
  StandaloneRun,
  type StandaloneState,
  stepsAt,
  withSteps,
} from '../tanks/recording/index.ts';
import { inChromium, LAPTOP } from './browser.ts';
import { type Figure, median, percentile } from './report.ts';

const FRAME_MS = 16;
const SEEKS = 120;
const MILLION = 1_000_000;
const MILLION_SEEK_MS = 50;

/** The costly case: most of a turn's instructions, a busy stack, and more errors than the console keeps. */
const BUSY = `top: SET R3, 7
think: CALL mix
DJNZ R3, think
RAND R2, 3
CMP R2, 0
JE turn
${'FIRE\nMOV_F\nMOV_F\n'.repeat(8)}turn: ROT_L
JMP top
mix: PUSH R0
ADD R1, PX
POP R0
RET`;
const THINKER = 'a: ADD R0, 1\nJMP a';
/** The costly case with no arena: it fills all of memory, and most of its steps read, write, call or return. */
const FILLER = `first: .word 0
list: .zero 4000
STORE [first], 1
top: SET R1, 4000
next: PUSH R1
CALL bump
ADD SP, 1
DJNZ R1, next
JMP top
bump: LOAD R2, [SP + 1]
LOAD R0, [list + R2 - 1]
ADD R0, R2
STORE [list + R2 - 1], R0
RET`;

/** Turns all over a match, each far from the last. */
function scattered(length: number): number[] {
  return Array.from({ length: SEEKS }, (_, i) => 1 + Math.floor(((i * 0.618_034) % 1) * length));
}

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

function seekFigure(name: string, times: readonly number[], mostMs?: number): Figure {
  const [usual, high, worst] = [median(times), percentile(times, 99), Math.max(...times)];
  return {
    name,
    value: `${usual.toFixed(1)} ms, 99% ${high.toFixed(1)}, worst ${worst.toFixed(1)}`,
    target: mostMs ? { text: `${mostMs} ms at worst`, met: worst <= mostMs } : undefined,
  };
}

/** How long the debugger takes to show any point of a match: the state alone, and then the whole screen. */
export async function benchSeeking(): Promise<Figure[]> {
  return [...withNoArena(), ...[1000, 100_000].flatMap(headless), ...(await inChromium(onScreen))];
}

function withNoArena(): Figure[] {
  const ruleset = tanksRuleset();
  const record = (): Recording<StandaloneState> =>
    new Recording(new StandaloneRun(ruleset, { source: FILLER, stepLimit: MILLION }));
  const firstJumps = Array.from({ length: 9 }, record).map((fresh) =>
    timed(() => fresh.frameAt(afterSteps(MILLION))),
  );
  const recording = record();
  if (stepsAt(recording.frameAt(afterSteps(MILLION))) !== MILLION) throw new Error('The run ended early.');

  const places = scattered(MILLION).map(afterSteps);
  const seeks = places.map((place) => timed(() => recording.frameAt(place)));
  const searches = places.slice(1).map((place) =>
    timed(() => {
      if (!recording.lastWrite(place, 0, 0)) throw new Error('The write was not found.');
    }),
  );
  return [
    seekFigure('Any step of a million, headless', seeks, MILLION_SEEK_MS),
    seekFigure('Who wrote a word, in a million steps', searches, MILLION_SEEK_MS),
    seekFigure('The first jump to step 1,000,000', firstJumps, MILLION_SEEK_MS),
  ];
}

function headless(turnLimit: number): Figure[] {
  const sources = [{ source: BUSY }, { source: THINKER }];
  const recording = new Recording(
    new MatchRun(tanksRuleset(), {
      sources,
      arena: DEFAULT_ARENA,
      seed: 0,
      turnLimit,
      core: false,
    }),
  );
  const recordMs = timed(() => recording.history.reach(turnLimit));
  if (recording.history.length < turnLimit) throw new Error('The match ended early.');

  const times = scattered(turnLimit).map((turn) =>
    timed(() => recording.frameAt(withSteps(afterTurn(turn), 1, 25))),
  );
  const turns = `${turnLimit.toLocaleString('en')} turns`;
  return [
    {
      name: `Recording ${turns}`,
      value: `${recordMs.toFixed(0)} ms, ${recording.history.keyframeCount} keyframes`,
    },
    seekFigure(`Any instruction of ${turns}, headless`, times, turnLimit === 1000 ? FRAME_MS : undefined),
  ];
}

async function onScreen(browser: Browser, address: string): Promise<Figure[]> {
  const page = await browser.newPage({ viewport: LAPTOP });
  await page.goto(`${address}#/tanks`);
  await page.getByRole('textbox', { name: "Blue's program" }).fill(BUSY);
  await page.getByRole('textbox', { name: "Red's program" }).fill(THINKER);
  await page.getByRole('button', { name: 'Debug' }).click();

  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  async function threadMs(): Promise<number> {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
  }

  const figures: Figure[] = [];
  for (const turnLimit of [1000, 100_000]) {
    await page.getByRole('button', { name: 'Match options' }).click();
    await page.getByLabel('Turn limit').fill(String(turnLimit));
    await page.getByRole('button', { name: 'Apply' }).click();
    await page.locator(`.timeline input[max="${turnLimit}"]`).waitFor();
    const turns = `${turnLimit.toLocaleString('en')} turns`;
    const before = await threadMs();
    const times = await scrub(page, scattered(turnLimit));
    const cpu = ((await threadMs()) - before) / SEEKS;
    figures.push({ name: `Main-thread CPU of a seek in ${turns}`, value: `${cpu.toFixed(1)} ms on average` });
    figures.push(
      seekFigure(
        `Any turn of ${turnLimit.toLocaleString('en')}, painted`,
        times,
        turnLimit === 1000 ? FRAME_MS : undefined,
      ),
    );
    figures.push({ name: `The page's heap with ${turns}`, value: `${await heapMebibytes(session)} MiB` });
  }
  return figures;
}

/** Each time is the slider's event and all the next frame, paint included, but not the wait between the two. */
function scrub(page: Page, turns: readonly number[]): Promise<number[]> {
  return page.evaluate(async (wanted) => {
    const slider = document.querySelector('.timeline input') as HTMLInputElement;
    const pen = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;
    const { clearRect } = pen;
    let drawn = false;
    pen.clearRect = (...area): void => {
      drawn = true;
      clearRect.apply(pen, area);
    };

    const times: number[] = [];
    for (const turn of wanted) {
      await new Promise((done) => setTimeout(done, 50));
      const painted = new MessageChannel();
      let frameBegan = 0;
      // This callback comes before the page's own, and its message is taken once the frame is painted.
      requestAnimationFrame(() => {
        frameBegan = performance.now();
        painted.port2.postMessage(0);
      });
      drawn = false;
      const began = performance.now();
      slider.value = String(turn);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      // Preact renders in a microtask, which was queued before this one.
      await Promise.resolve();
      const shown = document.querySelector('.turn-count strong')?.textContent;
      const handling = performance.now() - began;
      await new Promise((done) => {
        painted.port1.onmessage = done;
      });
      times.push(handling + performance.now() - frameBegan);
      if (!drawn || shown !== String(turn)) throw new Error(`Turn ${turn} was not shown in its frame.`);
    }
    pen.clearRect = clearRect;
    return times;
  }, turns);
}

async function heapMebibytes(session: CDPSession): Promise<string> {
  await session.send('HeapProfiler.collectGarbage');
  return ((await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20).toFixed(1);
}
