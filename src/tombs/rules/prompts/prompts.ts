import { beginBattle } from '../battle/encounters.ts';
import type { Band } from '../definitions/monsters.ts';
import { command, demand } from '../state/command.ts';
import type { Game } from '../state/game.ts';
import { count, type Prompt } from '../state/schemas.ts';
import { askAboutChallenge } from './challenges.ts';
import { askAboutChest, offerChest } from './chests.ts';
import type { Question } from './choices.ts';
import { askAboutStory } from './stories.ts';

function walkOn(game: Game): void {
  game.scene = { mode: 'exploring' };
}

function askAboutParley(game: Game, bands: readonly Band[]): Question {
  const [{ monster, count: number }] = bands;
  const { title, vague } = game.content.monsters.get(monster);
  const names = game.bestiary[monster]?.known ? title : vague;
  return {
    title: 'A friendly meeting',
    text:
      number === 1
        ? `A lone ${names[0]} stands aside, and means no harm.`
        : `A band of ${names[1]} stands aside, and means no harm.`,
    options: [
      { label: 'Leave in peace', run: () => walkOn(game) },
      {
        label: 'Attack',
        hint: 'They will be surprised',
        run: () => beginBattle(game, bands, { from: 'wandering' }, 'foes'),
      },
    ],
  };
}

export function questionOf(game: Game, prompt: Prompt): Question {
  if (prompt.kind === 'story') return askAboutStory(game, prompt.tile);
  if (prompt.kind === 'chest') return askAboutChest(game, prompt.chest);
  if (prompt.kind === 'challenge') return askAboutChallenge(game);
  if (prompt.kind === 'parley') return askAboutParley(game, prompt.bands);
  const { title, text, chest } = prompt;
  return {
    title,
    text,
    options: [{ label: 'Continue', run: () => (chest ? offerChest(game, chest) : walkOn(game)) }],
  };
}

/** While an event is open, this is the only command that is. */
export const answer = command(['event'], { choice: count }, (game, { choice }) => {
  const option =
    game.scene.mode === 'event' ? questionOf(game, game.scene.prompt).options.at(choice) : undefined;
  demand(option, 'There is no such choice.');
  demand(!option.refusal, option.refusal ?? '');
  return option.run;
});
