import { expect, it } from 'vitest';
import { hasGcc, runWithGcc } from './testing/gcc.ts';
import { forTankC, randomProgram } from './testing/random-program.ts';
import { run } from './testing/running.ts';

/** For a longer search, set TANK_C_PROGRAMS. */
const PROGRAMS = Number(process.env.TANK_C_PROGRAMS ?? 100);

it('prints and returns what gcc does, on random programs', { timeout: 1000 * PROGRAMS }, ({ skip }) => {
  if (!hasGcc) {
    console.warn('There is no gcc on the PATH, so Tank C was not compared with it.');
    skip('there is no gcc');
  }
  const programs = Array.from({ length: PROGRAMS }, (_, seed) => randomProgram(seed));
  for (const [seed, expected] of runWithGcc(programs).entries()) {
    const source = forTankC(programs[seed]);
    expect(run(source), `seed ${seed}:\n${source}`).toMatchObject({ ...expected, haltReason: 'END' });
  }
});
