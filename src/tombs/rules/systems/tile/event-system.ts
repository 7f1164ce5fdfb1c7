import { storyAt } from '../../dungeon/visibility.ts';
import { isHeard, tellStory, unmet } from '../../prompts/stories.ts';
import { meetStray } from '../../quests/strays.ts';
import { Entered, Step } from '../../state/temporary.ts';
import { forEach } from '../define.ts';
import { enteredFeature } from './entered-feature.ts';

/** Opens the event on a tile or hints at it, and meets a quest's stray. */
export const eventSystem = forEach('EventSystem', 'feature', [Step, Entered], (game, step) => {
  const kind = enteredFeature(game, step)?.kind;
  // Strays wait at the homes of patrols.
  if (kind === 'patrol') meetStray(game);
  if (kind !== 'event' || game.battle) return;

  const story = storyAt(game, game.dungeon, step.to);
  if (!story || isHeard(game, step.to) || unmet(game, story.conditions)) return;
  if (tellStory(game, step.to, 'enter') || tellStory(game, step.to, 'face')) return;
  const { trigger } = story;
  if (trigger.on === 'face') game.emit({ type: 'told', text: trigger.hint });
  if (trigger.on === 'search')
    game.emit({ type: 'told', text: 'Something here has been disturbed. It may be worth a search.' });
});
