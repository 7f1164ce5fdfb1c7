// Commands of every type, sensible and senseless, and nudges that bring the rare parts of the game within reach.
import { DIRECTIONS } from '../../grid/index.ts';
import { COMMANDS } from '../rules/commands.ts';
import { featureAt, isPassable, seenFace } from '../rules/dungeon/passages.ts';
import { arrive } from '../rules/dungeon/trips.ts';
import { newBelonging, stow } from '../rules/heroes/belongings.ts';
import { standing } from '../rules/heroes/condition.ts';
import { bonusPoints } from '../rules/heroes/recruits.ts';
import { beside, placeOf } from '../rules/maps/maps.ts';

/** Only a mod has a place to patronise. */
export const TYPES = Object.keys(COMMANDS).filter((type) => type !== 'patronise');

const JUNK = [
  -1,
  0,
  1.5,
  2 ** 31,
  1e300,
  Number.NaN,
  '',
  '__proto__',
  'x'.repeat(3000),
  null,
  undefined,
  [],
  {},
];

const weighted = (weights) => Object.entries(weights).flatMap(([type, times]) => new Array(times).fill(type));
const GEAR = {
  equip: 2,
  unequip: 1,
  give: 1,
  discard: 1,
  appraise: 2,
  reorder: 1,
  cast: 4,
  use: 3,
  healAll: 2,
  equipBest: 1,
};
const LIKELY = {
  town: weighted({
    ...{ ...GEAR, enter: 9, rejoin: 4, recruitParty: 8, join: 2, leave: 1, rest: 3, create: 1, rename: 1 },
    ...{ takeQuest: 2, dropQuest: 1, claimQuest: 4, buy: 2, sell: 2, payToIdentify: 2, uncurse: 4, cure: 4 },
    ...{ revive: 14, retrieve: 3, fetchRemains: 2, dismiss: 2, changeClass: 1 },
    ...{ deposit: 1, withdraw: 1, depositItem: 1, withdrawItem: 1 },
  }),
  exploring: weighted({
    ...{ step: 14, turn: 2, search: 2, interact: 14, travel: 2, explore: 2, makeCamp: 2, cast: 2, use: 1 },
    ...{ openMap: 1, closeMap: 1, annotate: 2 },
  }),
  camp: weighted({ ...GEAR, breakCamp: 5, leaveCamped: 2 }),
  event: ['answer'],
  battle: weighted({ order: 6, cancelOrder: 1, fight: 6, repeat: 4, retreat: 1 }),
};

/** A value for every field that any command takes, drawn from what is in the game. */
function fieldsFor(game, dice, type) {
  const any = (list) => (list.length > 0 ? dice.pick(list) : undefined);
  const { content, town, party } = game;
  const isForAnyone = ['join', 'revive', 'cure', 'dismiss', 'rename'].includes(type);
  const hero = any(isForAnyone ? game.heroes.all() : game.members);
  const kept = { withdrawItem: town.bankItems, retrieve: [...town.templeItems, {}] }[type];
  const uid = any(kept ?? hero?.items ?? [])?.uid;
  const spell = any(hero?.spells ?? []) ?? 'none';
  const ally = any(party.members);
  const target = game.battle && dice.chance(70) ? dice.between(1, 3) : ally;
  const near = (middle) => middle + dice.between(-2, 2);
  const points = bonusPoints(game);
  const third = Math.floor(points / 3);
  return {
    ...{ hero: hero?.id, uid, spell, target, to: type === 'give' ? ally : dice.below(6) },
    ...{ depth: game.place.depth, x: near(game.place.x), y: near(game.place.y) },
    order: { do: dice.pick(['attack', 'defend', 'hide', 'cast', 'cast', 'use', 'feat']), target, spell, uid },
    way: dice.pick(['forward', 'forward', 'forward', 'left', 'right', 'back']),
    choice: dice.pick(type === 'answer' ? [0, 0, 0, 1, 1, 2, 3] : [undefined, 0, 1]),
    note: dice.pick([null, { icon: 'star', text: 'Here' }]),
    ...{ dungeon: any(game.dungeons).id, party: any(game.parties.all()).id, quest: any(town.quests)?.id },
    ...{ remains: any(game.piles.all())?.id, item: any(content.items.all).name, gold: dice.below(500) },
    ...{ room: dice.pick(['stables', 'cots', 'suite']), tier: dice.between(1, 5), hardcore: false },
    ...{ name: `Hero ${dice.below(99)}`, race: any(content.races.all).name, portrait: dice.below(99) },
    ...{ heroClass: any(content.classes.all).name, alignment: dice.pick(['good', 'neutral', 'evil']) },
    bonus: { strength: third, intellect: third, piety: points - 2 * third },
    seed: dice.pick(['', 'typed']),
  };
}

/** Types that are not yet `reached` are tried first. */
export function randomCommand(campaign, dice, reached) {
  const { game } = campaign;
  const draw = (type) => ({ type, ...fieldsFor(game, dice, type) });
  if (dice.chance(15)) {
    const command = draw(dice.pick(dice.chance(50) ? TYPES : LIKELY[game.scene.mode]));
    for (const field of Object.keys(command).slice(1)) if (dice.chance(25)) command[field] = dice.pick(JUNK);
    return command;
  }
  const likely = [...LIKELY[game.scene.mode], ...(game.party.looking ? ['annotate', 'annotate'] : [])];
  const untried = likely.filter((type) => !reached.has(type));
  const type = dice.pick(untried.length > 0 && dice.chance(15) ? untried : likely);
  let command = draw(type);
  for (let tries = 0; tries < 12 && campaign.refusal(command); tries++) command = draw(type);
  return command;
}

export const whisk = (game, tile) => arrive(game, placeOf(tile), 'magic');

/** Puts the party on a plain tile next to something of interest, and faces it that way. */
function standBefore(game, dice) {
  const { levels } = game.mapOf(game.party.dungeon);
  const kind = dice.pick(['event', 'event', 'chest', 'vault', 'lair', 'boss', 'entrance', 'entrance', 'any']);
  const lost = game.piles.all().filter(({ dungeon }) => dungeon === game.party.dungeon);
  const features = levels.flatMap(({ depth, features }) =>
    features.filter((each) => kind === 'any' || each.kind === kind).map(({ x, y }) => ({ depth, x, y })),
  );
  if (lost.length > 0 && dice.chance(30)) {
    whisk(game, dice.pick(lost).tile);
    return [{ type: 'interact' }];
  }
  const goal = dice.pick(features);
  const level = levels[goal.depth - 1];
  const way = DIRECTIONS.find(
    (each) => isPassable(seenFace(game.dungeon, level, goal, each)) && !featureAt(level, beside(goal, each)),
  );
  if (way === undefined) return undefined;
  arrive(game, beside(goal, way), 'magic');
  game.party.facing = (way + 2) % 4;
  return [{ type: 'step', way: 'forward' }, { type: dice.pick(['interact', 'interact', 'search']) }];
}

function spoil(game, dice) {
  const hero = dice.pick(standing(game));
  const trait = dice.pick(['cursed', 'use', 'name']);
  const { name } = dice.pick(game.content.items.all.filter((item) => item[trait]));
  game.party.gold += 3000;
  hero.experience += 4000;
  hero.stats.vitality = 3;
  stow(game, [{ ...newBelonging(game, name, dice.chance(50)), worn: trait === 'cursed' }]);
  if (dice.chance(15)) hero.heroClass = 'bishop';
  for (const quest of game.town.quests) quest.slain++;
}

/** Sometimes changes the game from outside, and then returns the commands that should follow. */
export function nudge({ game }, dice) {
  const { mode } = game.scene;
  if (mode === 'exploring' && dice.chance(25)) return standBefore(game, dice);
  if (mode === 'town' && standing(game).length > 0 && dice.chance(15)) spoil(game, dice);
  else if (mode === 'battle' && dice.chance(20)) {
    for (const monster of game.monsters.all()) monster.hp = Math.min(monster.hp, 1);
  } else return undefined;
  return [];
}
