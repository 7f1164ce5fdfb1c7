// The baseline of the tournament benchmark, as a process of its own: a folder's round robin on the plain model.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { arenasByPair, DEFAULT_TURN_LIMIT, RANKED_ARENAS, tanksRuleset } from '../tanks/index.ts';
import { assembleFile, type Bytecode, InstructionSet } from '../vm/index.ts';
import { compile } from './model/code.ts';
import { tablesOf } from './model/ground.ts';
import { ModelMatch } from './model/match.ts';

const [folder] = process.argv.slice(2);
const language = { set: InstructionSet.of(tanksRuleset()) };
const codes = readdirSync(folder).map((file) =>
  compile(assembleFile(readFileSync(join(folder, file)), language).bytecode as Bytecode),
);
const match = new ModelMatch();
let [turns, draws] = [0, 0];
for (const ground of RANKED_ARENAS.flatMap((arena) => arenasByPair(arena)).map(tablesOf)) {
  for (const blue of codes) {
    for (const red of codes) {
      if (blue === red) continue;
      match.start(blue, red, ground, 0, DEFAULT_TURN_LIMIT);
      match.playOut();
      turns += match.turn;
      draws += Number(match.outcome?.winner === 'draw');
    }
  }
}
process.stdout.write(JSON.stringify({ turns, draws }));
