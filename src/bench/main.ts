import { cpus } from 'node:os';
import { benchArenaScreen } from './arena-screen.ts';
import { benchDungeons } from './dungeons.ts';
import { printFigures } from './report.ts';
import { benchTombsScreen } from './tombs-screen.ts';
import { benchTurns } from './turns.ts';

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
printFigures('Tank rules', benchTurns());
printFigures('The dungeon generator', benchDungeons());
printFigures('The arena in Chromium, with no GPU, at 1366×768', await benchArenaScreen());
printFigures('The Tombs in Chromium, with no GPU, at 1366×768', await benchTombsScreen());
