// The baseline of `treads run`, as a process of its own: a program with no arena on the plain model's CPU.
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { tanksRuleset } from '../tanks/index.ts';
import { assembleFile, type Bytecode, InstructionSet } from '../vm/index.ts';
import { compile } from './model/code.ts';
import { stateOf } from './model/match.ts';
import { ModelTank } from './model/tank.ts';

const [file, steps] = process.argv.slice(2);
const { bytecode } = assembleFile(readFileSync(file), { set: InstructionSet.of(tanksRuleset()) });
const model = new ModelTank();
model.load(compile(bytecode as Bytecode), 0);
// With this flag and in slices, as the command does it, which the JIT makes faster than one long loop.
setFlagsFromString('--no-use-osr');
for (let left = Number(steps); left > 0; left -= 20_000)
  model.run(Math.min(left, 20_000), model, new Uint8Array(0));
process.stdout.write(JSON.stringify(stateOf(model)));
