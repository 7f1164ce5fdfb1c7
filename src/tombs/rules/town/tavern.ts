import { PARTY_SIZE, ROW_SIZE, whereaboutsOf } from '../heroes/condition.ts';
import { enlist, ROSTER_SIZE, readyRecruit } from '../heroes/recruits.ts';
import { command, demand, memberOf } from '../state/command.ts';
import type { Game } from '../state/game.ts';
import { count } from '../state/schemas.ts';

export function demandRosterRoom(game: Game): void {
  demand(
    game.heroes.all().length < ROSTER_SIZE,
    `The roster holds ${ROSTER_SIZE}. Delete someone at the training grounds.`,
  );
}

function demandPartyRoom({ party }: Game): void {
  demand(party.members.length < PARTY_SIZE, 'The party is full.');
}

/** Fills the party's empty places with free recruits of the classes that it lacks. */
export const recruitParty = command(['town'], {}, (game) => {
  demandPartyRoom(game);
  demandRosterRoom(game);
  return () => {
    const { members } = game.party;
    const present = game.members.map(({ heroClass }) => heroClass);
    for (
      let place = 0;
      place < PARTY_SIZE && members.length < PARTY_SIZE && game.heroes.all().length < ROSTER_SIZE;
      place++
    ) {
      const recruit = readyRecruit(game, place);
      if (present.includes(recruit.heroClass)) present.splice(present.indexOf(recruit.heroClass), 1);
      else members.splice(place, 0, enlist(game, recruit, place >= ROW_SIZE).id);
    }
  };
});

export const join = command(['town'], { hero: count }, (game, { hero: id }) => {
  const hero = game.heroes.byId(id);
  demand(hero && whereaboutsOf(game, hero) === 'inn', 'Only someone at the inn can join.');
  demandPartyRoom(game);
  return () => game.party.members.push(id);
});

export const leave = command(['town'], { hero: count }, (game, { hero }) => {
  const { members } = game.party;
  const { id } = memberOf(game, hero);
  return () => members.splice(members.indexOf(id), 1);
});
