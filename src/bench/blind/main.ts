// npm run blind [-- SEED]
import { tanksRuleset } from '../../tanks/index.ts';
import { challenge, LADDER, type Rung } from '../../tanks/ladder/index.ts';
import { searchBlind, TOP_HALF } from './search.ts';

const seed = Number(process.argv[2] ?? 0);
if (!Number.isSafeInteger(seed)) throw new Error('The seed must be a whole number.');
const ruleset = tanksRuleset();

/** Prints the best program against some rungs, with its results by the real rules. Returns the rungs that it beats. */
function report(title: string, rungs: readonly Rung[], climbs: number, patience: number): Rung[] {
  const { source, tried } = searchBlind(ruleset, rungs, { seed, climbs, patience });
  const results = LADDER.map((rung) => ({ rung, ...challenge(ruleset, { name: 'blind', source }, rung) }));
  const beaten = results.filter((result) => result.beaten).map(({ rung }) => rung);
  const records = results
    .filter(({ rung }) => rungs.includes(rung))
    .map(({ rung, wins, draws, losses }) => `${rung.name} ${wins}-${draws}-${losses}`);
  console.log(`${title}: the best of ${tried} programs beats ${beaten.length} of ${LADDER.length} rungs.`);
  console.log(`  ${records.join(', ')}\n  ${source.replaceAll('\n', ' / ')}\n`);
  return beaten;
}

const beaten = [
  ...report('Against the lower half', LADDER.slice(0, -TOP_HALF.length), 12, 200),
  ...TOP_HALF.flatMap((rung) => report(`Against ${rung.name}`, [rung], 12, 250)),
];
const fallen = TOP_HALF.filter((rung) => beaten.includes(rung)).map(({ name }) => name);
console.log(`Beaten in the top half: ${fallen.join(', ') || 'none'}.`);
if (fallen.length > 0) process.exitCode = 1;
