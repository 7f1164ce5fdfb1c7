// Facing a guardian or the boss. Either can be walked away from, until the battle begins.
import { applyEffects } from '../battle/effects.ts';
import { beginBattle } from '../battle/encounters.ts';
import { damageScaleOf } from '../battle/monsters.ts';
import { type Keeper, keeperOf } from '../dungeon/keepers.ts';
import { featureAt } from '../dungeon/passages.ts';
import { endingOf, taleOf } from '../dungeon/tales.ts';
import type { Game } from '../state/game.ts';
import { spoilsChest } from './chests.ts';
import type { Question } from './choices.ts';

/** Of the chest that each leaves. No chest is richer than a boss's. */
export const RICHNESS = { guardian: 3, boss: 6 } as const;

export function keeperHere(game: Game): Keeper | undefined {
  return keeperOf(game, game.dungeon, game.level, featureAt(game.level, game.place));
}

export function challenge(game: Game): void {
  game.scene = { mode: 'event', prompt: { kind: 'challenge' } };
}

function titleOf({ title: [title] }: Keeper): string {
  return `The ${title.replace(/^the /i, '')}`;
}

export function askAboutChallenge(game: Game): Question {
  const keeper = keeperHere(game) as Keeper;
  return {
    title: titleOf(keeper),
    text: keeper.boss.greeting,
    options: [
      { label: 'Fight', run: () => fight(game, keeper) },
      {
        label: 'Draw back',
        hint: 'It will wait',
        run: () => Object.assign(game, { scene: { mode: 'exploring' } }),
      },
    ],
  };
}

function fight(game: Game, { name, boss }: Keeper): void {
  const { dungeon, party } = game;
  const from = boss.guards ? 'guardian' : 'boss';
  beginBattle(game, [{ monster: name, count: 1 }, ...boss.escort], { from, tile: party.tile });
  const reckonings = from === 'boss' ? (taleOf(game, dungeon)?.reckonings ?? []) : [];
  for (const { text, on, effects } of reckonings.filter(({ flag }) => dungeon.flags.includes(flag))) {
    game.emit({ type: 'told', text });
    const targets = on === 'party' ? game.members : game.monsters.all().slice(0, 1);
    applyEffects(game, targets, {
      cause: 'an old debt',
      effects,
      scale: damageScaleOf(game, game.monsters.all()[0]),
    });
  }
}

/** For when the battle is won: the way opens, and the keeper's ending is told. */
export function defeatKeeper(game: Game, from: keyof typeof RICHNESS): void {
  const { dungeon, party } = game;
  const keeper = keeperHere(game) as Keeper;
  const { ending, trophy } = keeper.boss;
  const chest = { ...spoilsChest(game, RICHNESS[from]), ...(trophy && { trophy }) };
  dungeon.spent.push(party.tile);
  if (from === 'guardian') {
    game.scene = {
      mode: 'event',
      prompt: { kind: 'message', title: `${titleOf(keeper)} falls`, text: ending, chest },
    };
    return;
  }
  dungeon.conquered = true;
  const title = `Conquered: ${game.nameOf(dungeon.id)}`;
  const text = [ending, endingOf(game, dungeon)].filter(Boolean).join('\n\n');
  game.scene = { mode: 'event', prompt: { kind: 'ending', title, text, chest } };
}
