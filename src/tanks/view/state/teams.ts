import { hasTeams, teamLetter } from '../../index.ts';

export interface Team {
  readonly letter: string;
  /** Their numbers, lowest first. The team has the colour of the first. */
  readonly tanks: readonly number[];
}

/** Each tank's team, by tank number. There are none where every tank is on its own. */
export function teamsOf(tanks: readonly { readonly team: number }[]): readonly Team[] | undefined {
  const teams = tanks.map(({ team }) => ({
    letter: teamLetter(team),
    tanks: [...tanks.keys()].filter((other) => tanks[other].team === team),
  }));
  return hasTeams(tanks) ? teams : undefined;
}
