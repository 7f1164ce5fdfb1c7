import { Body, contactsOf, DIRECTIONS } from '../../../grid/index.ts';
import { applyEffects } from '../battle/effects.ts';
import { beginBattle, drawBands, meetWanderers, rollSurprise } from '../battle/encounters.ts';
import { chartSurroundings, findSecretDoors, isTrodden, uncover } from '../dungeon/automap.ts';
import { isFeared, monsterLevelOf } from '../dungeon/difficulty.ts';
import { doorAt, edgeOf, featureAt, isHazard } from '../dungeon/passages.ts';
import { arrive } from '../dungeon/trips.ts';
import { storyAt } from '../dungeon/visibility.ts';
import { unlock } from '../exploring/interactions.ts';
import { standing } from '../heroes/condition.ts';
import { cunningOf } from '../heroes/stats.ts';
import {
  ANTI_MAGIC,
  beside,
  DARK,
  directionTo,
  type Feature,
  faceAt,
  inZone,
  type Place,
  placeOf,
  tileOf,
} from '../maps/maps.ts';
import { challenge, keeperHere } from '../prompts/challenges.ts';
import { isHeard, tellStory, unmet } from '../prompts/stories.ts';
import { meetStray } from '../quests/strays.ts';
import type { Game } from '../state/game.ts';
import { belowGround } from './below-ground.ts';

/** Danger grows by 2 a step. Up to this much, nothing comes. */
const CALM = 16;
const NOTICES_SECRET = 35;
/** Where the party is feared, only one step in this many counts. */
const FEARED_PACE = 4;

/** The percentage chance of an encounter at a level of danger. */
export function encounterOdds(danger: number): number {
  return Math.max(0, Math.floor((danger - CALM) / 4));
}

/** Does what the party's tile does: the automap, doors, hazards, lairs, events, patrols and encounters. */
export const dungeonSystem = belowGround('DungeonSystem', 'arrive', (game) => {
  const { party, place, world } = game;
  const from = placeOf(world.store(Body).from[party.entity]);
  party.looking = 0;
  party.steps++;
  if (tileOf(from) !== party.tile) {
    const isNew = !isTrodden(game, place);
    chartSurroundings(game);
    game.emit({ type: 'stepped', to: place, direction: party.facing });
    crossThreshold(game, from);
    const feature = featureAt(game.level, place);
    if (feature) meetFeature(game, feature, isNew);
  }
  // A fall or a fight has taken over.
  if (game.scene.mode !== 'exploring' || party.tile !== tileOf(place) || standing(game).length === 0) return;

  const met = world
    .shared(contactsOf)
    .list.find(({ entity, other }) => entity !== other && [entity, other].includes(party.entity));
  const patrol = game.patrols.all().find(({ entity }) => entity === met?.entity || entity === met?.other);
  if (patrol) {
    party.facing = directionTo(place, placeOf(patrol.tile)) ?? party.facing;
    const bands = drawBands(game, game.dice, { leader: patrol.kind });
    beginBattle(game, bands, { from: 'patrol', tile: patrol.home }, rollSurprise(game, bands));
    return;
  }
  if (party.steps % FEARED_PACE !== 0 && isFeared(game)) return;
  party.danger += party.auras.stealth ? 1 : 2;
  if (game.dice.chance(encounterOdds(party.danger))) meetWanderers(game);
});

function crossThreshold(game: Game, from: Place): void {
  const { level, place, dungeon } = game;
  const direction = directionTo(from, place) ?? 0;
  if (doorAt(level, from, direction)?.shortcut && !dungeon.doors.includes(edgeOf(from, direction))) {
    dungeon.doors.push(edgeOf(from, direction));
    game.emit({ type: 'found', what: 'shortcut' });
  }
  if (inZone(level, place, DARK) && !inZone(level, from, DARK))
    game.emit({ type: 'found', what: 'darkness' });
  if (inZone(level, place, ANTI_MAGIC) && !inZone(level, from, ANTI_MAGIC))
    game.emit({ type: 'found', what: 'antiMagic' });

  keepWatch(game);
}

/** A Thief or a Ninja may notice a secret door in passing, and a hazard before the party steps on it. */
function keepWatch(game: Game): void {
  const { level, place, dungeon } = game;
  const scouts = standing(game).filter(({ heroClass }) => game.content.classes.get(heroClass).cunning);
  if (scouts.length === 0) return;
  if (game.dice.chance(NOTICES_SECRET)) findSecretDoors(game, [place]);
  for (const direction of DIRECTIONS) {
    const next = beside(place, direction);
    if (faceAt(level, place, direction) === 'wall' || !isHazard(featureAt(level, next))) continue;
    const odds = Math.max(...scouts.map((scout) => cunningOf(game, scout, monsterLevelOf(game))));
    if (game.fixedDice('hazard', dungeon.id, tileOf(next)).chance(odds)) uncover(game, [next]);
  }
}

function meetFeature(game: Game, feature: Feature, isNew: boolean): void {
  const { dungeon, party } = game;
  const { tile } = party;
  switch (feature.kind) {
    case 'key':
      if (!dungeon.unlocked.includes(feature.opens)) unlock(game, feature);
      break;
    case 'landmark':
      if (isNew) game.emit({ type: 'reached', what: 'landmark', name: feature.name });
      break;
    case 'elevator':
      if (isNew) game.emit({ type: 'found', what: 'elevator' });
      break;
    case 'chute':
    case 'teleporter':
      if (feature.kind === 'chute' && party.auras.levitation) break;
      arrive(game, feature.to[0], feature.kind);
      break;
    case 'spinner':
      party.facing = game.dice.below(4);
      chartSurroundings(game);
      game.emit({ type: 'spun' });
      break;
    case 'pit':
      if (party.auras.levitation) break;
      game.emit({ type: 'sprang', trap: 'pit' });
      applyEffects(game, game.members, {
        cause: 'a pit',
        effects: [{ type: 'damage', roll: '1d4' }],
        scale: Math.ceil(monsterLevelOf(game) / 2),
      });
      break;
    case 'lair':
      if (dungeon.spent.includes(tile)) break;
      beginBattle(game, drawBands(game, game.fixedDice('lair', dungeon.id, tile), { hard: true }), {
        from: 'lair',
        tile,
      });
      break;
    case 'boss':
    case 'stairs':
      if (keeperHere(game)) challenge(game);
      break;
    case 'patrol':
      meetStray(game);
      break;
    case 'event':
      meetStory(game, tile);
      break;
    default:
  }
}

function meetStory(game: Game, tile: number): void {
  const story = storyAt(game, game.dungeon, tile);
  if (!story || isHeard(game, tile) || unmet(game, story.conditions)) return;
  if (tellStory(game, tile, 'enter') || tellStory(game, tile, 'face')) return;
  const { trigger } = story;
  if (trigger.on === 'face') game.emit({ type: 'told', text: trigger.hint });
  if (trigger.on === 'search')
    game.emit({ type: 'told', text: 'Something here has been disturbed. It may be worth a search.' });
}
