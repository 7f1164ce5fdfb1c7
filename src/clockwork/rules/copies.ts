// The guards are the ladder's bots, so a vault refuses copies of those: a higher rung would open it for nothing.
import { LADDER } from '../../tanks/index.ts';
import { type Fingerprint, fingerprintOf, likeness } from '../../tanks/likeness/index.ts';
import { type Bytecode, InstructionSet } from '../../vm/index.ts';
import { compileForDuel, duelRuleset } from './duels.ts';

/** Short programs are alike by nature, so it takes more likeness to be a copy of a bot below this size. */
export const SHORT = 25;
const COPY_OF_SHORT = 0.8;
const COPY_OF_LONG = 0.55;

interface Original {
  readonly name: string;
  readonly fingerprint: Fingerprint;
}

let originals: readonly Original[] | undefined;

function fingerprintIn(bytecode: Bytecode): Fingerprint {
  return fingerprintOf(bytecode, InstructionSet.of(duelRuleset()));
}

/** The name of the ladder bot that this program is most like, if it is a copy. Bots that tie are all named. */
export function copiedBots(bytecode: Bytecode): string[] {
  originals ??= LADDER.map((bot) => ({ name: bot.name, fingerprint: fingerprintIn(compileForDuel(bot)) }));
  const own = fingerprintIn(bytecode);
  const copied = originals
    .map((original) => ({ ...original, score: likeness(own, original.fingerprint) }))
    .filter(({ fingerprint, score }) => score >= (fingerprint.size < SHORT ? COPY_OF_SHORT : COPY_OF_LONG));
  const best = Math.max(...copied.map(({ score }) => score));
  return copied.filter(({ score }) => score === best).map(({ name }) => name);
}
