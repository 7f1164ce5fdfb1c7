import type { Dice } from '../../../engine/index.ts';
import { type PowerOrder, planPower, powerBehind } from '../battle/casting.ts';
import { applyEffects } from '../battle/effects.ts';
import { beginBattle, drawBands } from '../battle/encounters.ts';
import type { Item } from '../definitions/items.ts';
import { suits, type Trap } from '../definitions/powers.ts';
import { monsterLevelOf } from '../dungeon/difficulty.ts';
import { labelOf, loot, newBelonging } from '../heroes/belongings.ts';
import { best, canAct, standing } from '../heroes/condition.ts';
import { spellsOf } from '../heroes/magic.ts';
import { cunningOf } from '../heroes/stats.ts';
import { DEPTHS } from '../maps/maps.ts';
import { refusalOf } from '../state/command.ts';
import type { Hero } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import type { Chest } from '../state/schemas.ts';
import type { Option, Question } from './choices.ts';

const TRAPPED = 60;
const HOLDS_AN_ITEM = 45;

/** The next chest that monsters leave on this level. */
export function spoilsChest(game: Game, richness: number): Chest {
  const { depth } = game.place;
  return { key: `level ${depth} chest ${game.dungeon.chests[depth - 1]++}`, richness, verdict: 'unexamined' };
}

export function offerChest(game: Game, chest: Chest): void {
  game.scene = { mode: 'event', prompt: { kind: 'chest', chest } };
}

function diceFor(game: Game, { key }: Chest, what: string): Dice {
  return game.fixedDice('chest', game.party.dungeon, key, what);
}

function trapOf(game: Game, chest: Chest): Trap | undefined {
  const dice = diceFor(game, chest, 'trap');
  const traps = game.content.traps.all.filter(({ fromDepth }) => fromDepth <= monsterLevelOf(game));
  return dice.chance(TRAPPED) ? dice.pick(traps) : undefined;
}

export function askAboutChest(game: Game, chest: Chest): Question {
  const trap = trapOf(game, chest);
  const opener = best(standing(game), (hero) => cunningOf(game, hero, monsterLevelOf(game)));
  const odds = cunningOf(game, opener, monsterLevelOf(game));
  const seeing = Math.min(95, odds + 20);
  const isSafe = chest.verdict === 'certain' && !trap;
  const texts = {
    unexamined: 'It is shut, and may be trapped.',
    unsure: `${opener.name} cannot tell whether it is trapped.`,
    certain: trap ? `It is trapped: ${trap.name}.` : 'It is not trapped.',
  };

  const inspect: Option = {
    label: 'Inspect',
    hint: `${opener.name}, ${seeing}%`,
    run: () =>
      Object.assign(chest, {
        verdict: diceFor(game, chest, 'inspect').chance(seeing) ? 'certain' : 'unsure',
      }),
  };
  const disarm: Option = {
    label: 'Disarm and open',
    hint: `${opener.name}, ${odds}%`,
    run: () => open(game, chest, opener, diceFor(game, chest, 'disarm').chance(odds)),
  };
  return {
    title: chest.richness > 1 ? 'An iron-bound chest' : 'A chest',
    text: texts[chest.verdict],
    options: [
      ...(chest.verdict === 'unexamined' ? [inspect] : []),
      isSafe ? { label: 'Open', run: () => open(game, chest, opener, false) } : disarm,
      ...(chest.verdict === 'certain' ? [] : divinations(game, chest)),
      {
        label: 'Leave it',
        ...(chest.tile === undefined && {
          hint: chest.trophy ? 'Take only the trophy' : 'It will be gone',
          warning: 'The chest will be gone for good, with all that is in it.',
        }),
        run: () => leave(game, chest),
      },
    ],
  };
}

/** A trophy cannot be won twice, so fear of a trap does not forfeit it. */
function leave(game: Game, { trophy }: Chest): void {
  game.scene = { mode: 'exploring' };
  if (trophy) loot(game, 0, [newBelonging(game, trophy, true)]);
}

/** The spells and items that can tell whether it is trapped. */
function divinations(game: Game, chest: Chest): Option[] {
  return standing(game)
    .filter(canAct)
    .flatMap((hero) => {
      const means: [label: string, order: PowerOrder][] = [];
      for (const { name } of spellsOf(game, hero))
        means.push([`Cast {${name}}`, { do: 'cast', spell: name }]);
      for (const belonging of hero.items.filter(({ known }) => known))
        means.push([`Use ${labelOf(game, belonging)}`, { do: 'use', uid: belonging.uid }]);

      return means.flatMap(([label, order]) => {
        const power = powerBehind(game, hero, order);
        if (!power || !suits(power, 'chest')) return [];
        const plan = (): (() => void) => planPower(game, hero, order, 'chest');
        const run = (): void => {
          plan()();
          chest.verdict = 'certain';
        };
        return { label, hint: hero.name, refusal: refusalOf(plan), run };
      });
    });
}

/** Past the first tier, treasure improves half as fast as monsters do, and the last level's supplies are still found. */
function treasuresAt({ content }: Game, monsterLevel: number, richness: number): Item[] {
  const past = Math.max(0, monsterLevel - DEPTHS);
  const most = monsterLevel - Math.ceil(past / 2) + richness - 1;
  return content.items.all.filter(({ depth, slot }) => {
    const least = slot ? monsterLevel - Math.ceil(past * 0.6) - 2 : Math.min(monsterLevel, DEPTHS) - 2;
    return depth > 0 && depth >= least && depth <= most;
  });
}

function open(game: Game, chest: Chest, opener: Hero, disarmed: boolean): void {
  const trap = trapOf(game, chest);
  const monsterLevel = monsterLevelOf(game);
  game.scene = { mode: 'exploring' };
  if (chest.tile !== undefined) game.dungeon.spent.push(chest.tile);
  if (trap) game.emit({ type: disarmed ? 'disarmed' : 'sprang', trap: trap.name });
  if (trap && !disarmed) {
    const use = {
      cause: `a chest's ${trap.name}`,
      effects: trap.effects,
      scale: Math.ceil(monsterLevel / 2),
      dice: diceFor(game, chest, 'harm'),
    };
    applyEffects(game, trap.on === 'one' ? [opener] : game.members, use);
  }

  const dice = diceFor(game, chest, 'loot');
  const likely = treasuresAt(game, monsterLevel, chest.richness);
  const count = Math.floor(chest.richness / 2) + Number(dice.chance(HOLDS_AN_ITEM));
  const items = Array.from({ length: likely.length > 0 ? count : 0 }, () =>
    newBelonging(game, dice.pick(likely).name, false),
  );
  if (chest.trophy) items.push(newBelonging(game, chest.trophy, true));
  loot(game, dice.between(15, 45) * monsterLevel * chest.richness, items);
  if (trap?.alarm && !disarmed) beginBattle(game, drawBands(game, game.dice), { from: 'wandering' });
}
