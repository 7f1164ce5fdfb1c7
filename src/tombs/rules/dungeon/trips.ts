// Setting out, moving between levels, and coming home.
import { Body, DIRECTIONS } from '../../../grid/index.ts';
import { wanderersAt } from '../definitions/content.ts';
import { isIrreplaceable } from '../heroes/belongings.ts';
import { standing } from '../heroes/condition.ts';
import { type Place, tileOf } from '../maps/maps.ts';
import { postQuests } from '../quests/board.ts';
import { deliverStrays } from '../quests/strays.ts';
import type { Party } from '../state/components.ts';
import type { Passage } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { chartSurroundings } from './automap.ts';
import { seenFace } from './passages.ts';

export const MAP_CHARGES = 3;

export function entranceOf(game: Game, dungeon: number): Place {
  const { x, y } = game.mapOf(dungeon).levels[0].features.find(({ kind }) => kind === 'entrance') as Place & {
    kind: 'entrance';
  };
  return { depth: 1, x, y };
}

/** Puts the party that is being played into its dungeon. */
export function setOut(game: Game, at: Place, by: Passage): void {
  game.world.add(game.party.entity, Body);
  game.world.store(Body).solid[game.party.entity] = 1;
  game.scene = { mode: 'exploring' };
  game.progress.trips++;
  game.progress.lastDungeon = game.party.dungeon;
  game.emit({ type: 'leftTown' });
  arrive(game, at, by);
}

export function arrive(game: Game, at: Place, by: Passage): void {
  const { party, progress, dungeon } = game;
  const newLevel = at.depth !== game.place.depth || by === 'entrance' || by === 'camp';
  party.tile = tileOf(at);
  party.looking = 0;
  game.world.store(Body).from[party.entity] = party.tile;
  if (newLevel) postPatrols(game);
  // Nobody shares a tile with the party.
  for (const patrol of game.patrols.all()) if (patrol.tile === party.tile) game.world.despawn(patrol.entity);
  if (by !== 'camp') faceTheOpen(game);

  dungeon.deepest = Math.max(dungeon.deepest, at.depth);
  progress.deepest = Math.max(progress.deepest, at.depth);
  for (const hero of standing(game)) hero.deepest = Math.max(hero.deepest, at.depth);
  chartSurroundings(game);
  game.emit({ type: 'arrived', at, by });
}

function faceTheOpen(game: Game): void {
  const faces = DIRECTIONS.map((direction) => seenFace(game.dungeon, game.level, game.place, direction));
  const way = [faces.indexOf('open'), faces.indexOf('door')].find((direction) => direction >= 0);
  if (faces[game.party.facing] !== 'open') game.party.facing = way ?? game.party.facing;
}

function clearPatrols(game: Game): void {
  for (const patrol of game.patrols.all()) game.world.despawn(patrol.entity);
}

function postPatrols(game: Game): void {
  const { level, party } = game;
  clearPatrols(game);
  for (const { kind, x, y } of level.features) {
    const home = tileOf({ depth: level.depth, x, y });
    if (kind !== 'patrol' || party.routed.includes(home)) continue;
    const dice = game.fixedDice('patrol', party.dungeon, home);
    const monster = dice.pick(wanderersAt(game, level.depth)).name;
    game.patrols.spawn({
      kind: monster,
      home,
      tile: home,
      from: home,
      facing: dice.below(4),
      solid: 1,
      hunts: dice.below(2),
    });
  }
}

/** Brings a party's people home: the dead go to the Temple, and those who were carried to the inn. */
export function comeHome(game: Game, party: Party): void {
  deliverStrays(game, party);
  for (const hero of game.heroesOf([...party.members, ...party.carried])) {
    hero.statuses = hero.statusKinds.filter(({ lasts }) => lasts === 'until cured').map(({ name }) => name);
  }
  const members = game.heroesOf(party.members).filter(({ life }) => life === 'alive');
  Object.assign(party, { members: members.map(({ id }) => id), carried: [], dungeon: 0, tile: 0, danger: 0 });
  Object.assign(party, { auras: {}, gloom: 0, routed: [], charges: MAP_CHARGES, looking: 0 });
}

/** Play moves to town, with this party as the one played. */
export function openTown(game: Game, party: Party): void {
  if (game.progress.party !== 0) game.world.remove(game.party.entity, Body);
  clearPatrols(game);
  comeHome(game, party);
  game.progress.party = party.id;
  game.scene = { mode: 'town' };
  // Loot left lying does not wait for another trip, unless someone is still down there or it has no equal.
  const occupied = new Set(game.parties.all().map(({ dungeon }) => dungeon));
  for (const { entity, lasting, dungeon, items } of game.piles.all()) {
    const waits = lasting || occupied.has(dungeon) || items.some((each) => isIrreplaceable(game, each));
    if (!waits) game.world.despawn(entity);
  }
  postQuests(game);
}

export function returnToTown(game: Game): void {
  openTown(game, game.party);
  game.emit({ type: 'returned' });
}
