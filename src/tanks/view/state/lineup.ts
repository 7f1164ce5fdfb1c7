export interface LineupEntry {
  /** The index of the draft that it runs. Tanks that share a program have the same. */
  readonly program: number;
  readonly team: number;
}

/** By tank number. */
export type Lineup = readonly LineupEntry[];

const DUEL_LINEUP: Lineup = [0, 1].map((tank) => ({ program: tank, team: tank }));

export function lineupOf({ tanks }: { readonly tanks?: Lineup }): Lineup {
  return tanks ?? DUEL_LINEUP;
}

/** The lowest number that no tank has as its `program` or its `team`. */
export function firstFree(lineup: Lineup, field: keyof LineupEntry): number {
  let free = 0;
  while (lineup.some((entry) => entry[field] === free)) free++;
  return free;
}

export function everyoneAlone(lineup: Lineup): Lineup {
  return lineup.map((entry, tank) => ({ ...entry, team: tank }));
}

/** By turns, so that Blue and Red lead, and the teams stay level as tanks are added. */
export function inTwoTeams(lineup: Lineup): Lineup {
  return lineup.map((entry, tank) => ({ ...entry, team: tank % 2 }));
}

/** A new tank is on its own if all are. Otherwise it joins the smallest team. */
export function teamForNewTank(lineup: Lineup): number {
  const teams = lineup.map(({ team }) => team);
  if (new Set(teams).size === teams.length) return firstFree(lineup, 'team');
  const sizeOf = (team: number): number => teams.filter((other) => other === team).length;
  return teams.reduce((smallest, team) => (sizeOf(team) < sizeOf(smallest) ? team : smallest));
}
