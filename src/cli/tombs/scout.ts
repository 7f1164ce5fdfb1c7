import { LEVEL_RUN_TURNS, type LevelRun, READY_MADE, runLevel } from '../../clockwork/index.ts';
import type { Ruleset } from '../../engine/index.ts';
import { generateDungeon, publishDungeon } from '../../tombs/index.ts';
import type { Halt } from '../../vm/index.ts';
import { BadInput } from '../bad-input.ts';
import { loadAssembly } from '../files/inputs.ts';
import { print } from '../terminal/streams.ts';
import { drawLevel } from './level-drawing.ts';

export interface ScoutOptions {
  readonly seed: string;
  readonly core?: boolean;
  readonly json?: boolean;
}

const HALTED: Readonly<Record<Halt, string>> = {
  END: 'Its program halted',
  STACK: 'Its program halted on a stack fault',
  DIV0: 'Its program halted on a division by zero',
  ADDR: 'Its program halted on an address that does not exist',
};

export function scout(ruleset: Ruleset, name: string, { seed, core, json }: ScoutOptions): void {
  const readyMade = READY_MADE.map((each) => ({ name: each.name, source: each.sourceFor(LEVEL_RUN_TURNS) }));
  const { source, syntax, bytecode } = loadAssembly(name, ruleset, { core }, readyMade);
  if (!bytecode) throw new BadInput(`${name} has errors, so the scout was not let loose.`);

  const map = generateDungeon(seed);
  const run = runLevel(ruleset, map, { name, source, syntax });
  const { turns, path, seen, ending, haltReason } = run;
  const lines = json
    ? [JSON.stringify({ turns, path: path.map(({ x, y }) => ({ x, y })), seen, ending, haltReason })]
    : [`${map.name}, level 1`, '', ...drawLevel(publishDungeon(map).levels[0], path), '', summary(run)];
  print(`${lines.join('\n')}\n`);
}

function summary({ turns, path, seen, haltReason }: LevelRun): string {
  const { x, y } = path[path.length - 1];
  const why = haltReason ? HALTED[haltReason] : 'Its spring ran down';
  return `${why} at (${x},${y}) in turn ${turns}. Steps taken: ${path.length - 1}. Tiles seen: ${seen}.`;
}
