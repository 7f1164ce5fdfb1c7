import { cpus } from 'node:os';
import { benchArenaScreen } from './arena-screen.ts';
import { benchDownload } from './download.ts';
import { benchDungeons } from './dungeons.ts';
import { benchIdling } from './idling.ts';
import { benchKills } from './kills.ts';
import { benchMemory } from './memory.ts';
import { type Figure, printFigures } from './report.ts';
import { benchRunning } from './running.ts';
import { benchSeeking } from './seeking.ts';
import { benchStorage } from './storage.ts';
import { benchTombsScreen } from './tombs-screen.ts';
import { benchTournaments } from './tournaments.ts';
import { benchTurns } from './turns.ts';
import { benchWholeGames } from './whole-games.ts';

const BENCHMARKS: Readonly<
  Record<string, readonly [title: string, run: () => Figure[] | Promise<Figure[]>]>
> = {
  turns: ['Tank rules', benchTurns],
  run: ['treads run and the plain model, each as a whole process', benchRunning],
  tournaments: ['Tournaments', benchTournaments],
  dungeons: ['The dungeon generator', benchDungeons],
  autoplay: ['Autoplay', benchWholeGames],
  download: ['The download', benchDownload],
  arena: ['The arena in Chromium, with no GPU, at 1366×768', benchArenaScreen],
  debugger: ['The debugger, headless and in Chromium', benchSeeking],
  tombs: ['The Tombs in Chromium, with no GPU, at 1366×768', benchTombsScreen],
  idling: ['Idle screens in Chromium', benchIdling],
  memory: ['Memory in Chromium, after collecting garbage', benchMemory],
  hoard: ['With 50 dungeons, 60 heroes and 1,000 programs, in Chromium', benchStorage],
  kills: ['The Tombs’ save, after the browser is killed in mid-play', benchKills],
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, [title, run]] of Object.entries(BENCHMARKS))
  if (wanted.length === 0 || wanted.includes(name)) printFigures(title, await run());
