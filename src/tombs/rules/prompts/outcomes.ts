import { applyEffects } from '../battle/effects.ts';
import { beginBattle, drawBands } from '../battle/encounters.ts';
import { clamp } from '../definitions/basics.ts';
import type { Choice, Story, StoryOutcome } from '../definitions/stories.ts';
import { findSecretDoors, isTrodden } from '../dungeon/automap.ts';
import { featureAt } from '../dungeon/passages.ts';
import { arrive, entranceOf } from '../dungeon/trips.ts';
import { loot, newBelonging, takeOut } from '../heroes/belongings.ts';
import { best, standing } from '../heroes/condition.ts';
import { earnExperience } from '../heroes/growth.ts';
import { statOf } from '../heroes/stats.ts';
import { placeOf, SIZE, tileOf } from '../maps/maps.ts';
import type { Hero } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { spoilsChest } from './chests.ts';

type Check = Extract<StoryOutcome, { type: 'check' }>;

export function bearerOf(game: Game, name: string): Hero | undefined {
  return standing(game).find(({ items }) => items.some(({ item }) => item === name));
}

/** Who would try a check, and their odds. */
export function attemptOf(game: Game, { stat, difficulty, classes }: Check): { hero: Hero; odds: number } {
  const oddsOf = (hero: Hero): number =>
    clamp(
      50 + 5 * (statOf(game, hero, stat) - difficulty) + (classes?.includes(hero.heroClass) ? 30 : 0),
      5,
      95,
    );
  const hero = best(standing(game), oddsOf);
  return { hero, odds: oddsOf(hero) };
}

interface Telling {
  readonly story: Story;
  readonly tile: number;
  readonly said: string[];
  who: Hero;
  ending?: Extract<StoryOutcome, { type: 'fight' | 'chest' }>;
}

/** An outcome can recall the party, or be the end of it. */
function isTripOver(game: Game): boolean {
  return game.party.dungeon === 0 || standing(game).length === 0;
}

export function choose(game: Game, story: Story, tile: number, { outcomes }: Choice): void {
  game.scene = { mode: 'exploring' };
  if (outcomes.length === 0) return;
  const { dungeon } = game;
  const telling: Telling = { story, tile, said: [], who: standing(game)[0] };
  // Spent at once, so that running from its fight cannot earn its gifts again.
  if (!story.repeatable) dungeon.spent.push(tile);
  for (const outcome of outcomes) unfold(game, outcome, telling);

  const { ending, said } = telling;
  const text = said.join(' ');
  const over = isTripOver(game);
  // With no prompt to hold the words, they go to the log.
  if (text && (over || ending?.type === 'fight')) game.emit({ type: 'told', text });
  if (over) return;
  if (ending?.type === 'fight') {
    beginBattle(game, ending.bands ?? drawBands(game, game.dice), {
      from: 'story',
      ...(ending.flag && { flag: ending.flag }),
    });
    return;
  }
  const chest = ending && spoilsChest(game, 2);
  if (text)
    game.scene = {
      mode: 'event',
      prompt: { kind: 'message', title: story.title, text, ...(chest && { chest }) },
    };
  else if (chest) game.scene = { mode: 'event', prompt: { kind: 'chest', chest } };
}

function unfold(game: Game, outcome: StoryOutcome, telling: Telling): void {
  if (isTripOver(game)) return;
  const { party, dungeon } = game;
  switch (outcome.type) {
    case 'say':
      telling.said.push(outcome.text.replaceAll('$who', () => telling.who.name));
      break;
    case 'check': {
      const { hero, odds } = attemptOf(game, outcome);
      const dice = telling.story.repeatable
        ? game.dice
        : game.fixedDice('story', dungeon.id, telling.tile, outcome.stat);
      telling.who = hero;
      for (const next of dice.chance(odds) ? outcome.pass : outcome.fail) unfold(game, next, telling);
      break;
    }
    case 'gold':
      if (outcome.gold > 0) loot(game, outcome.gold * dungeon.tier, []);
      else party.gold = Math.max(0, party.gold + outcome.gold);
      break;
    case 'give':
      loot(game, 0, [newBelonging(game, outcome.item, true)]);
      break;
    case 'take': {
      const items = bearerOf(game, outcome.item)?.items ?? [];
      for (const belonging of items.filter(({ item }) => item === outcome.item).slice(0, 1))
        takeOut(items, belonging);
      break;
    }
    case 'experience':
      for (const hero of standing(game)) earnExperience(hero, outcome.points * dungeon.tier);
      game.emit({ type: 'rewarded', gold: 0, experience: outcome.points * dungeon.tier });
      break;
    case 'fate':
      applyEffects(game, outcome.on === 'one' ? [telling.who] : game.members, {
        cause: 'misadventure',
        effects: outcome.effects,
      });
      break;
    case 'flag':
      if (!dungeon.flags.includes(outcome.flag)) dungeon.flags.push(outcome.flag);
      break;
    case 'door':
      openNearestSecret(game);
      break;
    case 'teleport':
      arrive(game, outcome.to === 'entrance' ? entranceOf(game, dungeon.id) : troddenPlace(game), 'magic');
      break;
    default:
      telling.ending = outcome;
  }
}

function openNearestSecret(game: Game): void {
  const { place, level } = game;
  const away = ({ x, y }: { x: number; y: number }): number => Math.abs(x - place.x) + Math.abs(y - place.y);
  const doors = level.doors.filter(({ secret }) => secret).toSorted((a, b) => away(a) - away(b));
  doors.some(({ x, y }) => findSecretDoors(game, [{ depth: place.depth, x, y }]));
}

/** Somewhere that a party has stood, and so can get home from. */
function troddenPlace(game: Game): Game['place'] {
  const first = tileOf({ depth: game.place.depth, x: 0, y: 0 });
  const places = Array.from({ length: SIZE ** 2 }, (_, i) => placeOf(first + i));
  const plain = places.filter((place) => isTrodden(game, place) && !featureAt(game.level, place));
  return plain.length > 0 ? game.dice.pick(plain) : game.place;
}
