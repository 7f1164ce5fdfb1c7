import { parentPort, workerData } from 'node:worker_threads';
import { ModError } from '../../engine/index.ts';
import { tanksRuleset } from '../../tanks/index.ts';
import { BadInput } from '../bad-input.ts';
import { playShare } from './shared-matches.ts';
import type { Assignment, Report } from './threads.ts';

const tell = (failure: string): void => parentPort?.postMessage({ failure } satisfies Report);

async function work({ shared, files }: Assignment): Promise<Report> {
  try {
    const mods = files.length > 0 ? await import('../mods.ts') : undefined;
    playShare(mods ? (await mods.runMods(files, tell)).tanks : tanksRuleset(), shared);
    return {};
  } catch (error) {
    if (error instanceof ModError || error instanceof BadInput) return { failure: error.message };
    throw error;
  }
}

parentPort?.postMessage(await work(workerData));
