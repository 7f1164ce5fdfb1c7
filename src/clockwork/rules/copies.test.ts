import { describe, expect, it } from 'vitest';
import { entrants } from '../../bench/entrants.ts';
import { translateProgram } from '../../compiler/index.ts';
import { BOTS, LADDER, LESSONS, RANKED_ARENAS } from '../../tanks/index.ts';
import {
  DISGUISES,
  mirrored,
  TERRIER_IN_C,
  withWastedTurns,
} from '../../tanks/likeness/testing/disguises.ts';
import { OWN_WORK } from '../../tanks/likeness/testing/own-work.ts';
import { language } from '../../vm/testing/assembling.ts';
import { copiedBot } from './copies.ts';
import { compileForDuel, duelRuleset, playDuel } from './duels.ts';

const ALL = duelRuleset().content(BOTS);
const SPINNER = ALL.find(({ name }) => name === 'spinner');
const REFUSED = ALL.filter((bot) => bot !== SPINNER).map((bot) => ({ ...bot, code: compileForDuel(bot) }));
const namesOf = (bots) => bots.map(({ name }) => name);

describe('a copy is traced to its bot', () => {
  it.each(Object.entries(DISGUISES))('with %s', (_, disguise) => {
    expect(REFUSED.map(({ code }) => copiedBot(disguise(code)))).toEqual(namesOf(REFUSED));
  });

  // Either of these makes another program of a short one.
  it.each([
    ['left for right', mirrored],
    ['wasted turns', withWastedTurns],
  ])('with %s, if that has 30 instructions or more', (_, disguise) => {
    const long = REFUSED.filter(({ code }) => code.words.length >= 30 * 4);
    expect(long.length).toBeGreaterThan(7);
    expect(long.map(({ code }) => copiedBot(disguise(code)))).toEqual(namesOf(long));
  });

  it('when it is put into C, and when that is compiled', () => {
    const { bytecode, compiled } = translateProgram({ source: TERRIER_IN_C, syntax: 'c' }, language);
    const again = compileForDuel({ name: 'compiled', source: compiled.assembly });
    expect([copiedBot(bytecode), copiedBot(again)]).toEqual(['terrier', 'terrier']);
  });
});

it.each([
  [
    "the lessons' solutions",
    duelRuleset()
      .content(LESSONS)
      .map(({ name, solution, syntax }) => ({ name, source: solution, syntax })),
  ],
  ['programs that students write', OWN_WORK],
  ["a class's entries", entrants(200).map((source) => ({ name: source, source }))],
])('%s are not copies', (_, programs) => {
  expect(programs.length).toBeGreaterThan(7);
  const found = programs.map((program) => [program.name, copiedBot(compileForDuel(program))]);
  expect(found.filter(([, bot]) => bot)).toEqual([]);
});

it('lets the spinner in, which does not open the first vault or any deeper one', () => {
  expect(copiedBot(compileForDuel(SPINNER))).toBeUndefined();
  const guards = LADDER.filter((_, rung) => rung === 0 || rung >= LADDER.length / 3);
  const vaults = guards.flatMap(({ name: guard }) =>
    RANKED_ARENAS.map(({ name: arena }) => ({ guard, arena })),
  );
  expect(vaults.filter((vault) => playDuel(vault, SPINNER).beaten)).toEqual([]);
});
