import { FACINGS } from '../../../grid/index.ts';
import type { Condition, Story } from '../definitions/stories.ts';
import { storyAt } from '../dungeon/visibility.ts';
import { standing } from '../heroes/condition.ts';
import type { Game } from '../state/game.ts';
import type { Question } from './choices.ts';

import { attemptOf, bearerOf, choose } from './outcomes.ts';

function lacking(game: Game, condition: Condition): string | false {
  const { content, party, dungeon } = game;
  switch (condition.type) {
    case 'flag':
      return !dungeon.flags.includes(condition.flag) && 'The party does not know how.';
    case 'noFlag':
      return dungeon.flags.includes(condition.flag) && 'That chance has passed.';
    case 'gold':
      return party.gold < condition.gold && `That takes ${condition.gold} gold.`;
    case 'holding':
      return !bearerOf(game, condition.item) && `That takes: ${content.items.get(condition.item).title}.`;
    case 'class': {
      const titles = condition.classes.map((name) => content.classes.get(name).title).join(' or ');
      return (
        !standing(game).some(({ heroClass }) => condition.classes.includes(heroClass)) &&
        `That takes a ${titles}.`
      );
    }
  }
}

/** Why conditions are not met, if they are not. */
export function unmet(game: Game, conditions: readonly Condition[] = []): string | undefined {
  return conditions.map((condition) => lacking(game, condition)).find((reason) => reason !== false);
}

/** Opens the story on a tile, if this is what triggers it. Returns whether it did. */
export function tellStory(game: Game, tile: number, on: Story['trigger']['on']): boolean {
  const story = storyAt(game, game.dungeon, tile);
  if (story?.trigger.on !== on || (isHeard(game, tile) && (on === 'enter' || on === 'face'))) return false;
  if (story.trigger.on === 'face' && story.trigger.facing !== FACINGS[game.party.facing]) return false;
  return openStory(game, story, tile);
}

export function isHeard({ dungeon }: Game, tile: number): boolean {
  return dungeon.heard?.includes(tile) === true;
}

/** Returns whether its conditions were met. */
export function openStory(game: Game, story: Story, tile: number): boolean {
  if (unmet(game, story.conditions)) return false;
  if (!isHeard(game, tile)) game.dungeon.heard = [...(game.dungeon.heard ?? []), tile];
  game.scene = { mode: 'event', prompt: { kind: 'story', tile } };
  return true;
}

export function askAboutStory(game: Game, tile: number): Question {
  const story = game.content.stories.get(game.dungeon.stories[tile]);
  const options = story.choices.map((choice) => {
    const check = choice.outcomes.find((outcome) => outcome.type === 'check');
    const attempt = check && attemptOf(game, check);
    const hint = attempt && `${attempt.hero.name}'s ${check.stat}, ${attempt.odds}%`;
    return {
      label: choice.label,
      hint,
      refusal: unmet(game, choice.conditions),
      run: () => choose(game, story, tile, choice),
    };
  });
  return { title: story.title, text: story.text, options };
}
