// A melee in a link. A program that several tanks run is held once.
import * as v from 'valibot';
import { MAX_TANKS } from '../rules/arena.ts';
import { firstAlike, type Melee } from '../rules/melee.ts';
import { MAX_NAME, Name, packed, Text, unpacked } from './shared-text.ts';
import { SharingError } from './sharing-error.ts';

const Index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TANKS - 1));

export const Lineup = v.object({
  programs: v.pipe(v.array(v.object({ name: Name, source: Text })), v.maxLength(MAX_TANKS)),
  tanks: v.pipe(v.array(v.object({ program: Index, team: Index })), v.minLength(2), v.maxLength(MAX_TANKS)),
});
type Lineup = v.InferOutput<typeof Lineup>;
type Tanks = Pick<Melee, 'names' | 'sources' | 'teams'>;

export function packLineup({ names, sources, teams }: Tanks): Lineup {
  const firsts = firstAlike({ names, sources });
  const distinct = [...new Set(firsts)];
  return {
    programs: distinct.map((tank) => ({
      name: names[tank].slice(0, MAX_NAME),
      source: packed(sources[tank]),
    })),
    tanks: firsts.map((first, tank) => ({ program: distinct.indexOf(first), team: teams[tank] })),
  };
}

export function unpackLineup({ programs, tanks }: Lineup): Tanks {
  if (tanks.some(({ program }) => program >= programs.length))
    throw new SharingError('One of its tanks has no program.');
  return {
    names: tanks.map(({ program }) => programs[program].name),
    sources: tanks.map(({ program }) => unpacked(programs[program].source)),
    teams: tanks.map(({ team }) => team),
  };
}
