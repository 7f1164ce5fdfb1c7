import { type ListedSystem, listSystems } from '../engine/index.ts';
import type { GameId } from '../mods/index.ts';
import { tanksRuleset } from '../tanks/index.ts';
import { type ModOptions, rulesOf } from './rules.ts';
import { print } from './terminal/streams.ts';
import { oneLine } from './terminal/tables.ts';

/** Prints a game's systems in the order that they run. */
export async function systems(game: GameId, options: ModOptions, json: boolean): Promise<void> {
  const plain = game === 'tanks' ? tanksRuleset : (await import('../clockwork/index.ts')).clockworkRuleset;
  const rows = listSystems((await rulesOf(game, plain, options)).ruleset);
  print(json ? `${JSON.stringify(rows)}\n` : forPeople(rows));
}

function forPeople(rows: readonly ListedSystem[]): string {
  const width = (column: 'phase' | 'system'): number => Math.max(...rows.map((row) => row[column].length));
  const lines = rows.flatMap(({ schedule, phase, system, from }, i) => {
    const isFirst = schedule !== rows[i - 1]?.schedule;
    const label = isFirst || phase !== rows[i - 1].phase ? phase : '';
    const line = `  ${label.padEnd(width('phase'))}  ${system.padEnd(width('system'))}  ${from}`;
    return isFirst ? ['', schedule, line] : [line];
  });
  return `${lines.slice(1).map(oneLine).join('\n')}\n`;
}
