import type { Ruleset } from '../../engine/index.ts';
import { BOTS, STANDALONE_EXAMPLES } from '../../tanks/index.ts';
import { syntaxOfFile } from '../../vm/index.ts';
import { BadInput } from '../bad-input.ts';
import { loadAssembly } from '../files/inputs.ts';
import { print } from '../terminal/streams.ts';

export interface CompileOptions {
  readonly json?: boolean;
  readonly core?: boolean;
}

export function compile(ruleset: Ruleset, file: string, { json, core }: CompileOptions): void {
  const inC = [...STANDALONE_EXAMPLES, ...ruleset.content(BOTS)].filter(({ syntax }) => syntax === 'c');
  if (syntaxOfFile(file) !== 'c' && !inC.some(({ name }) => name === file))
    throw new BadInput(`${file}: Only C is compiled, and a C file's name ends in .c.`);
  const { compiled } = loadAssembly(file, ruleset, { core }, inC);
  if (!compiled) throw new BadInput(`${file} has errors, so it was not compiled.`);
  print(json ? `${JSON.stringify({ assembly: compiled.assembly })}\n` : compiled.assembly);
}
