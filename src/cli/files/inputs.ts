// A program or an arena that an argument names: a file, or one that is built in.

import { statSync } from 'node:fs';
import { type Translation, translateProgramFile } from '../../compiler/index.ts';
import type { Ruleset } from '../../engine/index.ts';
import {
  ARENAS,
  type Arena,
  ArenaError,
  BOTS,
  type Bot,
  MAX_ARENA_BYTES,
  readArenaFile,
} from '../../tanks/index.ts';
import {
  fileNameOf,
  InstructionSet,
  type Language,
  MAX_SOURCE_BYTES,
  type ProgramText,
} from '../../vm/index.ts';
import { BadInput } from '../bad-input.ts';
import { listDiagnostics } from '../terminal/diagnostics.ts';
import { readUpTo } from './files.ts';

/** A file wins over a built-in of the same name, so that a new built-in never changes what a script does. */
function builtIn<T extends { readonly name: string }>(
  name: string,
  things: readonly T[],
  what: string,
): T | undefined {
  const entry = entryAt(name);
  if (entry === 'file') return undefined;
  const thing = things.find((candidate) => candidate.name === name.toLowerCase());
  if (thing || entry === 'folder') return thing;
  const meant = [`${name}.asm`, `${name}.c`, `${name}.json`].find((path) => entryAt(path) === 'file');
  if (meant) throw new BadInput(`${name}: There is no such file. Did you mean ${meant}?`);
  if (things.length === 0) throw new BadInput(`${name}: There is no such file.`);
  const names = things.map((candidate) => candidate.name).join(', ');
  throw new BadInput(
    `${name}: There is no such file, and no ${what} of that name. The built-in ones are: ${names}.`,
  );
}

function entryAt(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch (error) {
    // Any other error is reported when the file is read.
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? undefined : 'file';
  }
}

export function loadArena(name: string, ruleset: Ruleset): Arena {
  try {
    return builtIn(name, ruleset.content(ARENAS), 'arena') ?? readArenaFile(readUpTo(name, MAX_ARENA_BYTES));
  } catch (error) {
    throw error instanceof ArenaError ? new BadInput(`${name}: ${error.message}`) : error;
  }
}

type Example = Omit<Bot, 'summary'>;

/** Translates a file or a built-in bot, and prints its errors and warnings. */
export function loadAssembly(
  name: string,
  ruleset: Ruleset,
  limits: Pick<Language, 'core' | 'standalone'>,
  bots: readonly Example[] = ruleset.content(BOTS),
): Translation & ProgramText & { readonly example?: Example } {
  const bot = builtIn(name, bots, limits.standalone ? 'example' : 'bot');
  const bytes = bot ? new TextEncoder().encode(bot.source) : readUpTo(name, MAX_SOURCE_BYTES);
  const assembly = translateProgramFile(bot ? fileNameOf(bot) : name, bytes, {
    set: InstructionSet.of(ruleset),
    core: limits.core,
    standalone: limits.standalone,
  });
  process.stderr.write(listDiagnostics(name, assembly.source, assembly.diagnostics));
  return { ...assembly, example: bot };
}
