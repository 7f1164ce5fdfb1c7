import { Body } from '../../../../grid/index.ts';
import { clearBattlefield } from '../../battle/encounters.ts';
import { isDecided } from '../../battle/monsters.ts';
import { featureAt, isHazard, isPassable, seenFace } from '../../dungeon/passages.ts';
import { addGold } from '../../heroes/belongings.ts';
import { standing } from '../../heroes/condition.ts';
import { earnExperience } from '../../heroes/growth.ts';
import { directionTo, placeOf } from '../../maps/maps.ts';
import { defeatKeeper } from '../../prompts/challenges.ts';
import { offerChest, spoilsChest } from '../../prompts/chests.ts';
import type { Game } from '../../state/game.ts';
import type { Battle } from '../../state/schemas.ts';
import { belowGround } from '../define.ts';

const LEAVES_A_CHEST = { wandering: 30, patrol: 60, story: 50, lair: 100 } as const;
/** One who is this many levels behind learns three times as fast, so a recruit or a new class soon catches up. */
const APPRENTICE = 3;
const APPRENTICE_SHARES = 3;
/** How long a patrol stands still after the party gets away. */
const HEAD_START = 6;

/** Ends the battle if it is won or fled, and otherwise starts the next round. */
export const verdictSystem = belowGround('VerdictSystem', 'judge', (game) => {
  const { battle } = game;
  if (!battle || endIfDecided(game)) return;
  battle.round++;
  for (const hero of game.members) hero.order = null;
});

/** After every command. A mod can decide a battle outside a round, and a save must not hold one that is over. */
export const lateVerdictSystem = belowGround('LateVerdictSystem', 'conclude', endIfDecided);

/** Returns whether it ended a battle. */
export function endIfDecided(game: Game): boolean {
  const { battle } = game;
  if (!battle || !isDecided(game)) return false;
  if (battle.retreating) fallBack(game, battle);
  else win(game, battle);
  return true;
}

function fallBack(game: Game, { source }: Battle): void {
  const { party, place, level, dungeon } = game;
  clearBattlefield(game);
  game.scene = { mode: 'exploring' };
  for (const patrol of game.patrols.all()) patrol.rest = Math.max(patrol.rest, HEAD_START);

  // Out of a lair, if the way in can be walked backwards.
  const from = game.world.store(Body).from[party.entity];
  const back = directionTo(place, placeOf(from));
  const isClear =
    !isHazard(featureAt(level, placeOf(from))) && game.patrols.all().every(({ tile }) => tile !== from);
  if (
    source.from === 'lair' &&
    isClear &&
    back !== undefined &&
    isPassable(seenFace(dungeon, level, place, back))
  )
    party.tile = from;
  game.emit({ type: 'battleEnded', result: 'retreated', experience: 0, gold: 0 });
}

function win(game: Game, { source, experience, gold }: Battle): void {
  const { party, dungeon } = game;
  const victors = standing(game);
  const share = Math.floor(experience / victors.length);
  const mentor = Math.max(...victors.map(({ level }) => level));
  const behind = victors.filter(({ level }) => level <= mentor - APPRENTICE);
  const apprentices = { heroes: behind.map(({ name }) => name), experience: share * APPRENTICE_SHARES };
  for (const hero of victors) earnExperience(hero, behind.includes(hero) ? apprentices.experience : share);
  addGold(party, gold);
  clearBattlefield(game);
  game.scene = { mode: 'exploring' };
  game.emit({
    type: 'battleEnded',
    result: 'won',
    experience: share,
    gold,
    ...(behind.length > 0 && { apprentices }),
  });

  const { from, tile = 0, flag } = source;
  if (from === 'patrol') {
    party.routed.push(tile);
    for (const { entity, home } of game.patrols.all()) if (home === tile) game.world.despawn(entity);
  }
  if (from === 'lair') dungeon.spent.push(tile);
  if (flag && !dungeon.flags.includes(flag)) dungeon.flags.push(flag);

  if (from === 'boss' || from === 'guardian') defeatKeeper(game, from);
  else if (game.dice.chance(LEAVES_A_CHEST[from]))
    offerChest(game, spoilsChest(game, from === 'lair' ? 2 : 1));
}
