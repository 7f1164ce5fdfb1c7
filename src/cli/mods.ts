import { spawnSync } from 'node:child_process';
import { Console } from 'node:console';
import type { ModError } from '../engine/index.ts';
import { type Arrangement, type GameId, loadMods, MAX_MOD_BYTES, type ModFile } from '../mods/index.ts';
import { decodeText, TextFileError } from '../vm/index.ts';
import { BadInput } from './bad-input.ts';
import { readUpTo, UnreadableFile } from './files/files.ts';
import type { Rules } from './rules.ts';
import { fail } from './terminal/streams.ts';

const MAX_MODS = 50;
const MAX_LOAD_SECONDS = 10;
const TITLES: Readonly<Record<GameId, string>> = { tanks: 'Assembly Tanks', tombs: 'the Tombs' };

export async function readMods(game: GameId, paths: readonly string[]): Promise<Rules> {
  if (paths.length > MAX_MODS) throw new BadInput(`There are too many mods: the limit is ${MAX_MODS}.`);
  const files = paths.map(readMod);
  const arranged = await runMods(files, fail);
  const other = game === 'tanks' ? 'tombs' : 'tanks';
  for (const { id } of arranged[other].mods)
    process.stderr.write(`treads: The mod "${id}" is for ${TITLES[other]}, so it has no effect here.\n`);
  return { ruleset: arranged[game], files };
}

/** Results with a mod left out would look like results with it, so one that fails stops the command. */
export async function runMods(
  files: readonly ModFile[],
  onLateFailure: (message: string) => void,
): Promise<Arrangement> {
  // Standard output may be JSON, for a script.
  globalThis.console = new Console(process.stderr);
  // Nothing else catches an error in a mod's own timer or promise. Only the first is told: a timer repeats.
  process.on('uncaughtException', () => {});
  process.once('uncaughtException', (error) => onLateFailure(`The mod "${namesOf(files)}" failed: ${error}`));
  const arranged = await unlessStalled(loadMods(files), namesOf(files));
  if (arranged.failures.length === 0) return arranged;
  throw new BadInput(arranged.failures.map((failure) => explain(failure, files)).join('\ntreads: '));
}

/** Node notices a wait that nothing can end, unless a timer is running: then only a deadline ends it. */
function unlessStalled(loading: Promise<Arrangement>, names: string): Promise<Arrangement> {
  return new Promise((resolve, reject) => {
    const stop = (why: string): void => reject(new BadInput(`The mod "${names}" failed to load: ${why}.`));
    process.once('beforeExit', () => stop('it awaits something that never comes'));
    setTimeout(stop, MAX_LOAD_SECONDS * 1000, `it takes over ${MAX_LOAD_SECONDS} seconds`).unref();
    loading.then(resolve, reject);
  });
}

function namesOf(files: readonly ModFile[]): string {
  return files.map(({ name }) => name).join('" or "');
}

function readMod(path: string): ModFile {
  try {
    return { name: path, source: decodeText(readUpTo(path, MAX_MOD_BYTES), MAX_MOD_BYTES) };
  } catch (error) {
    throw error instanceof TextFileError ? new UnreadableFile(path, error.message) : error;
  }
}

/** A syntax error from `import` has no line, but Node's own check of the same text prints one. */
function explain({ mod, message, cause }: ModError, files: readonly ModFile[]): string {
  const input = files.find(({ name }) => name === mod)?.source;
  if (input === undefined || !(cause instanceof SyntaxError)) return message;
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], {
    input,
    encoding: 'utf8',
  });
  const line = /\[stdin\]:(\d+)/.exec(stderr ?? '')?.[1];
  return line ? `${message} (line ${line})` : message;
}
